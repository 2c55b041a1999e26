# cmake -B build -DCMAKE_HIP_COMPILER="$(pyoffload config --hipcc)" \
#   -DCMAKE_PREFIX_PATH="$(pyoffload config --hip-root)" && cmake --build build
cmake_minimum_required(VERSION 3.25)
project(scale LANGUAGES CXX HIP)
find_package(hip REQUIRED)

add_executable(app ../src/main.cpp ../src/scale.hip)
target_link_libraries(app PRIVATE hip::host)
