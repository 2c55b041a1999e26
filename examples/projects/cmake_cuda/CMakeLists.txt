# cmake -B build -DCMAKE_CUDA_COMPILER="$(pyoffload config --nvcc)" && cmake --build build
cmake_minimum_required(VERSION 3.25)
project(scale LANGUAGES CXX CUDA)
find_package(CUDAToolkit REQUIRED)

add_library(kernels STATIC ../src/scale.cu ../src/multiply.cu)
set_target_properties(kernels PROPERTIES CUDA_SEPARABLE_COMPILATION ON CUDA_STANDARD 17)

add_executable(app ../src/main.cpp)
target_link_libraries(app PRIVATE kernels CUDA::cudart)
