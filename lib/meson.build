sources = files(run_command('sh', '-c', 'ls */*.cpp | grep -v "^io/"', check: true).stdout().split())
io_sources = files(run_command('sh', '-c', 'ls io/*.cpp', check: true).stdout().split())

public_headers = include_directories('include')
private_headers = include_directories('.', '../third_party')

# Fused multiply-add would make results differ from one processor to the next.
exact_arithmetic = cpp.get_supported_arguments('-ffp-contract=off', '-fno-math-errno')
# A section for each function lets a host's linker drop what it does not call.
library_args = exact_arithmetic + cpp.get_supported_arguments('-ffunction-sections', '-fdata-sections')
if cpp.get_id() == 'gcc'
  # Position-independent code would otherwise not be inlined.
  library_args += '-fno-semantic-interposition'
endif
if cpp.get_argument_syntax() == 'msvc'
  library_args += '/utf-8'
endif

export_args = []
if get_option('default_library') != 'static' and host_machine.system() != 'windows'
  export_args = cpp.get_supported_link_arguments('-Wl,--version-script=' + meson.current_source_dir() / 'exports.map')
endif
threads = with_io and host_machine.system() != 'emscripten' ? [dependency('threads')] : []

asterism = library('asterism', sources, with_io ? io_sources : [],
  include_directories: [public_headers, private_headers],
  cpp_args: library_args,
  link_args: export_args,
  link_depends: 'exports.map',
  dependencies: threads,
  override_options: ['cpp_std=c++17'],
  version: meson.project_version(),
  soversion: '0.1',
  install: not meson.is_subproject() or get_option('default_library') != 'static')

asterism_dep = declare_dependency(link_with: asterism, include_directories: public_headers, dependencies: threads)
meson.override_dependency('asterism', asterism_dep)

if not meson.is_subproject()
  install_subdir('include/asterism', install_dir: get_option('includedir'))
  # A C compiler does not link the C++ library by itself.
  runtime = [cpp.get_define('_LIBCPP_VERSION', prefix: '#include <cstddef>') != '' ? '-lc++' : '-lstdc++', '-lm']
  import('pkgconfig').generate(asterism,
    description: 'Recognises objects in photos, with their outlines and poses',
    libraries_private: cpp.get_argument_syntax() == 'msvc' ? [] : runtime)

  run_target('amalgamation', command: [python, files('amalgamate.py'), meson.project_build_root() / 'amalgamation'])
endif
