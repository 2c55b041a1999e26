// Turns a message from a kernel into text.
#pragma once

#include <offload/libc/protocol.h>

#include <string>
#include <vector>

namespace offload {

using __offload::Word;

// `body` is what follows the header: the arguments, then the format and its strings.
std::string formatMessage(const std::vector<Word>& body, size_t argumentCount);

}  // namespace offload
