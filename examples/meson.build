tool_sources = files(
  'tool/arguments.cpp', 'tool/canvas.cpp', 'tool/console.cpp', 'tool/database_flags.cpp', 'tool/engine.cpp',
  'tool/enroll.cpp', 'tool/eval.cpp', 'tool/features.cpp', 'tool/font.cpp', 'tool/info.cpp',
  'tool/inputs.cpp', 'tool/main.cpp', 'tool/merge.cpp', 'tool/outcome.cpp', 'tool/output_folder.cpp',
  'tool/query.cpp', 'tool/query_flags.cpp', 'tool/remove.cpp', 'tool/scoring.cpp', 'tool/segment.cpp',
  'tool/text.cpp', 'tool/timing.cpp', 'tool/train_pca.cpp',
)
toy_car_sources = files(
  'toy_car/experiment.cpp', 'toy_car/model.cpp', 'toy_car/toy_car.cpp',
)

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
  executable('toy_car_experiment', 'toy_car/main.cpp', dependencies: toy_car_dep),
]

# The tool enrols during the build, so it must run here.
if not meson.is_cross_build()
  flash_database = custom_target(output: 'flash_database.cpp',
    input: ['samples/objects/astronaut.jpg', 'samples/objects/coffee.jpg'],
    command: [python, files('flash/embed_database.py'), tool, '@OUTPUT@', '@INPUT@'])
  examples += executable('in_flash', 'flash/in_flash.cpp', flash_database, dependencies: asterism_dep)
endif
