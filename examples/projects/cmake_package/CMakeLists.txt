# cmake -B build -Dpyoffload_DIR="$(pyoffload config --cmake-dir)" && cmake --build build
cmake_minimum_required(VERSION 3.25)
project(scale LANGUAGES CXX)
find_package(pyoffload REQUIRED)

add_executable(app ../src/main.cpp)
target_include_directories(app PRIVATE ../src)
pyoffload_add_sources(app ../src/scale.cu ../src/multiply.cu
  SEPARABLE ARCHITECTURES gfx1100 sm_90 cpu)
