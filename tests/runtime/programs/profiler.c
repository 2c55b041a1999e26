/* Plays an NVTX profiler that prints each pushed range, or the program that pushes one. */
#include <nvtx3/nvToolsExt.h>
#include <stdio.h>

#ifdef PROFILER
struct Callbacks {
  size_t size;
  int (*tableOf)(int module, void**** table, unsigned* count);
};

static int push(const char* text) { return printf("pushed %s\n", text), 5; }

int InitializeInjectionNvtx2(const struct Callbacks* (*exports)(uint32_t)) {
  enum { CALLBACKS = 1, CORE = 1, RANGE_PUSH_A = 9 };
  void*** table;
  unsigned count;
  if (!exports(CALLBACKS)->tableOf(CORE, &table, &count) || count <= RANGE_PUSH_A) return 0;
  *table[RANGE_PUSH_A] = (void*)push;
  return 1;
}
#else
int main(void) {
  printf("%d\n", nvtxRangePushA("solve"));
  nvtxRangePop();
  return 0;
}
#endif
