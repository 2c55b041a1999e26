// The functions of <string.h>. They are weak, so that a program's own definitions win, and
// no_builtin, so that LLVM doesn't turn a function's loop into a call of that same function.
#include <offload/libc/declarations.h>

#pragma clang attribute push(__attribute__((device, weak, no_builtin)), apply_to = function)

int memcmp(const void* left, const void* right, size_t bytes) {
  const auto* left_bytes = static_cast<const unsigned char*>(left);
  const auto* right_bytes = static_cast<const unsigned char*>(right);
  for (size_t i = 0; i < bytes; ++i)
    if (left_bytes[i] != right_bytes[i]) return left_bytes[i] - right_bytes[i];
  return 0;
}

void* memchr(const void* memory, int value, size_t bytes) {
  auto* place = static_cast<char*>(const_cast<void*>(memory));
  for (; bytes != 0; ++place, --bytes)
    if (*place == static_cast<char>(value)) return place;
  return nullptr;
}

size_t strnlen(const char* text, size_t limit) {
  size_t length = 0;
  while (length < limit && text[length] != '\0') ++length;
  return length;
}

size_t strlen(const char* text) {
  size_t length = 0;
  while (text[length] != '\0') ++length;
  return length;
}

int strncmp(const char* left, const char* right, size_t limit) {
  for (; limit != 0; ++left, ++right, --limit) {
    if (*left != *right || *left == '\0')
      return static_cast<unsigned char>(*left) - static_cast<unsigned char>(*right);
  }
  return 0;
}

int strcmp(const char* left, const char* right) {
  while (*left == *right && *left != '\0') ++left, ++right;
  return static_cast<unsigned char>(*left) - static_cast<unsigned char>(*right);
}

char* strcpy(char* to, const char* from) {
  return static_cast<char*>(memcpy(to, from, strlen(from) + 1));
}

char* strncpy(char* to, const char* from, size_t limit) {
  const size_t length = strnlen(from, limit);
  memcpy(to, from, length);
  memset(to + length, 0, limit - length);
  return to;
}

char* strcat(char* to, const char* from) {
  strcpy(to + strlen(to), from);
  return to;
}

char* strncat(char* to, const char* from, size_t limit) {
  char* end = to + strlen(to);
  const size_t length = strnlen(from, limit);
  memcpy(end, from, length);
  end[length] = '\0';
  return to;
}

char* strchr(const char* text, int letter) {
  return static_cast<char*>(memchr(text, letter, strlen(text) + 1));
}

char* strrchr(const char* text, int letter) {
  for (size_t i = strlen(text) + 1; i-- != 0;)
    if (text[i] == static_cast<char>(letter)) return const_cast<char*>(text + i);
  return nullptr;
}

char* strstr(const char* text, const char* wanted) {
  const size_t length = strlen(wanted);
  for (; strncmp(text, wanted, length) != 0; ++text)
    if (*text == '\0') return nullptr;
  return const_cast<char*>(text);
}

#pragma clang attribute pop
