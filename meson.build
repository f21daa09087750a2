project('asterism', 'cpp', version: '0.1.0', license: 'MIT', meson_version: '>=1.0',
  default_options: ['cpp_std=c++17', 'c_std=c99', 'buildtype=release', 'warning_level=2',
                    'default_library=static'])

cpp = meson.get_compiler('cpp')
python = import('python').find_installation()
with_io = get_option('io')
with_examples = get_option('examples').disable_auto_if(meson.is_subproject()).allowed()
with_tests = get_option('tests').disable_auto_if(meson.is_subproject()).allowed()

subdir('lib')
if with_io and (with_examples or with_tests)
  add_languages('c', native: false)
  subdir('examples')
endif
if with_tests
  subdir('tests')
endif
