// Built twice, as two libraries with different values of DIGIT.
static __global__ void append(int* cell) { *cell = *cell * 10 + DIGIT; }

extern "C" void appendDigit(int* cell, cudaStream_t stream) { append<<<1, 1, 0, stream>>>(cell); }
extern "C" int release(void* memory) { return cudaFree(memory); }
