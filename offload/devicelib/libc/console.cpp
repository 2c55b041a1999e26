// printf and assert. A thread copies its message into the ring of protocol.h, and the host formats
// it. No thread ever waits for another, so lanes of one wave can't deadlock.
#include <offload/libc/declarations.h>
#include <offload/libc/format.h>
#include <offload/target/libc.h>

#include "atomic.h"

extern "C" {
__device__ __offload::ConsoleLink __offload_libc_console = {};
}

#pragma clang attribute push(__attribute__((device)), apply_to = function)

namespace __offload {
namespace {

// Stores whole words, because each store crosses the bus.
class RingWriter {
 public:
  RingWriter(Word position, Word words)
      : index_(position % __offload_libc_console.capacity), words_left_(words) {}

  Word& next_word() {
    if (index_ == __offload_libc_console.capacity) index_ = 0;
    --words_left_;
    return reinterpret_cast<Word*>(__offload_libc_console.ring + 1)[index_++];
  }

  void put_text(const char* text, Word limit) {
    for (bool more = true; more; ++text) {
      const unsigned char letter = limit-- != 0 ? *text : 0;
      more = letter != 0;
      pending_ |= Word(letter) << pending_bits_;
      pending_bits_ += 8;
      if (pending_bits_ == 64) flush();
    }
  }

  // Another thread may have lengthened a string since it was measured.
  void flush() {
    if (words_left_ != 0) next_word() = pending_;
    pending_ = pending_bits_ = 0;
  }

 private:
  Word index_, words_left_;
  Word pending_ = 0;
  unsigned pending_bits_ = 0;
};

struct Message {
  const char* format;
  const Word* arguments;
  int count;
  bool is_failure;

  // Calls visit(text, limit) for the format and each string that it prints.
  template <class Visitor>
  void for_each_text(Visitor visit) const {
    visit(format, ~Word(0));
    int taken = 0;
    for (Conversion at = next_conversion(format); at.kind != Conversion::Kind::end;
         at = next_conversion(at.end)) {
      taken += at.argument_count();
      if (at.kind != Conversion::Kind::string || taken > count) continue;
      const int precision = at.precision_is_argument ? arguments[taken - 2] : at.precision;
      // A negative precision means none, and converts to a limit that is never reached.
      if (arguments[taken - 1] != 0)
        visit(reinterpret_cast<const char*>(arguments[taken - 1]), static_cast<Word>(precision));
    }
  }

  Word words() const {
    Word bytes = 0;
    for_each_text([&](const char* text, Word limit) {
      for (; limit != 0 && *text != '\0'; ++text, --limit) ++bytes;
      ++bytes;
    });
    return 1 + count + (bytes + sizeof(Word) - 1) / sizeof(Word);
  }
};

// A message that doesn't fit takes its promise back, so `written` never leaves a gap.
bool promise_room(Word words, bool is_failure) {
  const ConsoleLink& console = __offload_libc_console;
  if (words > longest_message) return false;
  const Word room = console.capacity - (is_failure ? 0 : console_failure_reserve);
  const Word end = observe(console.ring->consumed) + room;
  if (observe(console.cursors->promised) + words > end) return false;
  if (update<Operation::add>(console.cursors->promised, words) + words <= end) return true;
  update<Operation::add>(console.cursors->promised, -words);
  return false;
}

__attribute__((noinline)) void send(const char* format, const Word* arguments, int count,
                                    bool is_failure) {
  const ConsoleLink& console = __offload_libc_console;
  const Message message = {format, arguments, count, is_failure};
  const Word words = message.words();
  if (!promise_room(words, is_failure)) {
    if (!is_failure) announce(console.ring->overflowed, 1);
    return;
  }
  const Word position = update<Operation::add>(console.cursors->written, words);
  RingWriter writer(position, words);
  Word& header = writer.next_word();
  for (int i = 0; i < count; ++i) writer.next_word() = arguments[i];
  message.for_each_text([&](const char* text, Word limit) { writer.put_text(text, limit); });
  writer.flush();

  target::fence<Scope::system>();
  const MessageHeader finished = {words, Word(count), is_failure, console.captured,
                                  seal_for(position)};
  announce(header, __builtin_bit_cast(Word, finished));
  announce(console.ring->latest, position + words);
}

Word as_word(const char* text) { return reinterpret_cast<Word>(text); }

}  // namespace
}  // namespace __offload

using namespace __offload;

extern "C" __attribute__((noinline)) int __offload_libc_print(const char* format, Word* arguments,
                                                              int count) {
  if (format == nullptr) return -1;
  if (__offload_libc_console.ring == nullptr) {
    target::print_unattached(format, arguments, count);
  } else {
    send(format, arguments, count, false);
  }
  int wanted = 0;
  for (Conversion at = next_conversion(format); at.kind != Conversion::Kind::end;
       at = next_conversion(at.end))
    wanted += at.argument_count();
  return wanted;
}

__attribute__((noinline)) void __assert_fail(const char* condition, const char* file, unsigned line,
                                             const char* function) {
  if (__offload_libc_console.ring == nullptr) {
    target::fail_unattached(condition, file, line, function);
  } else {
    const Word arguments[] = {
        as_word(file),        line,
        as_word(function),    target::block_id(0),
        target::block_id(1),  target::block_id(2),
        target::thread_id(0), target::thread_id(1),
        target::thread_id(2), as_word(condition),
    };
    announce(__offload_libc_console.ring->assertion_failed, 1);
    send("%s:%u: %s: block: [%u,%u,%u], thread: [%u,%u,%u] Assertion `%s` failed.\n", arguments,
         sizeof arguments / sizeof(Word), true);
    target::fence<Scope::system>();
  }
  target::stop_after_failure();
}

void abort() { target::trap(); }

#pragma clang attribute pop
