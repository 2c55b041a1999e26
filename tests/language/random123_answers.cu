// Runs Random123's generators in a kernel. Each line of the file named on the command line holds a
// generator, its rounds, a counter and a key, and the results are printed a line each.
#ifdef METAL_PROFILE
#include <compat/random123_metal.h>
#else
#include <compat/random123.h>
#endif

#include <Random123/philox.h>
#include <Random123/threefry.h>

#include <Random123/uniform.hpp>
#include <fstream>
#include <string>
#include <thread>

#include "language_checks.h"

template <typename Generator>
struct Question {
  typename Generator::ctr_type counter;
  typename Generator::key_type key;
};

template <typename Generator>
__global__ void generate(Question<Generator> question, typename Generator::ctr_type* answer) {
  *answer = Generator()(question.counter, question.key);
}

template <typename Generator>
void answer(std::istream& input) {
  Question<Generator> question;
  input >> std::hex >> question.counter >> question.key >> std::dec;
  typename Generator::ctr_type found, *on_device = device_zeros<decltype(found)>(1);
  generate<<<1, 1>>>(question, on_device);
  EXPECT(RUNTIME(Memcpy)(&found, on_device, sizeof found, RUNTIME(MemcpyDeviceToHost)) == 0);
  EXPECT(found == Generator()(question.counter, question.key));
  std::cout << std::hex << found << std::endl;
}

template <template <unsigned> class Family, unsigned... Rounds>
void answer_if(bool named, unsigned rounds, std::istream& input) {
  ((named && rounds == Rounds ? answer<Family<Rounds>>(input) : void()), ...);
}

__global__ void conveniences() {
  r123::Philox4x32::ctr_type counter = {{0xffffffff, 0, 0, 0}};
  EXPECT(counter.incr().at(1) == 1);
  const float uniform = r123::u01<float>(r123::Philox4x32()(counter, {{1, 2}})[0]);
  EXPECT(uniform > 0 && uniform <= 1);
}

int main(int, char** arguments) {
  std::ifstream input(arguments[1]);
  std::string name;
  for (unsigned rounds; input >> name >> rounds;) {
    answer_if<r123::Philox2x32_R, 7, 10>(name == "philox2x32", rounds, input);
    answer_if<r123::Philox4x32_R, 7, 10>(name == "philox4x32", rounds, input);
    answer_if<r123::Threefry2x32_R, 13, 20, 32>(name == "threefry2x32", rounds, input);
    answer_if<r123::Threefry4x32_R, 13, 20, 72>(name == "threefry4x32", rounds, input);
#if R123_USE_64BIT
    answer_if<r123::Philox2x64_R, 7, 10>(name == "philox2x64", rounds, input);
    answer_if<r123::Philox4x64_R, 7, 10>(name == "philox4x64", rounds, input);
    answer_if<r123::Threefry2x64_R, 13, 20, 32>(name == "threefry2x64", rounds, input);
    answer_if<r123::Threefry4x64_R, 13, 20, 72>(name == "threefry4x64", rounds, input);
#endif
  }
  // The Metal profile must leave the name of this class alone.
  std::thread([] { conveniences<<<1, 1>>>(); }).join();
  return finish();
}
