tool_sources = files(run_command('sh', '-c', 'ls tool/*.cpp', check: true).stdout().split())
toy_car_sources = files(run_command('sh', '-c', 'ls toy_car/*.cpp | grep -v main.cpp', check: true).stdout().split())

tool = executable('asterism', tool_sources, dependencies: asterism_dep, cpp_args: exact_arithmetic,
  include_directories: private_headers, install: not meson.is_subproject())

toy_car_dep = declare_dependency(
  link_with: static_library('toy_car', toy_car_sources, dependencies: asterism_dep, cpp_args: exact_arithmetic,
    include_directories: private_headers),
  include_directories: 'toy_car',
  dependencies: asterism_dep)

examples = [
  executable('recognise', 'recognise.cpp', dependencies: asterism_dep),
  executable('recognise_c', 'recognise.c', dependencies: asterism_dep, link_language: 'cpp'),
  executable('masks', 'masks.cpp', dependencies: asterism_dep),
  executable('stream', 'stream.cpp', dependencies: asterism_dep),
  executable('stages', 'stages.cpp', dependencies: asterism_dep),
  executable('turntable', 'turntable.cpp', dependencies: toy_car_dep),
]
if import('fs').exists('toy_car/main.cpp')
  examples += executable('toy_car_experiment', 'toy_car/main.cpp', dependencies: toy_car_dep)
endif

# The tool enrols during the build, so it must run here.
if not meson.is_cross_build()
  flash_database = custom_target(output: 'flash_database.cpp',
    input: ['samples/objects/astronaut.jpg', 'samples/objects/coffee.jpg'],
    command: [python, files('flash/embed_database.py'), tool, '@OUTPUT@', '@INPUT@'])
  examples += executable('in_flash', 'flash/in_flash.cpp', flash_database, dependencies: asterism_dep)
endif
