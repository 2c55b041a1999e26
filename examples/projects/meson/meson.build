# meson setup build --native-file "$(pyoffload config --meson-file)" && meson compile -C build
project('scale', 'cpp', 'cuda', default_options: ['warning_level=2'])

executable('app', '../src/main.cpp', '../src/scale.cu', '../src/multiply.cu',
           cuda_args: ['-rdc=true'])
