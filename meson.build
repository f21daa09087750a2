project('asterism', 'cpp', version: '0.1.0', license: 'MIT', meson_version: '>=1.0',
  default_options: ['cpp_std=c++17', 'buildtype=release', 'warning_level=2'])

cpp = meson.get_compiler('cpp')
# Fused multiply-add would make results differ from one processor to the next.
exact_arithmetic = cpp.get_supported_arguments('-ffp-contract=off', '-fno-math-errno')

subdir('lib')
subdir('examples')
subdir('tests')
