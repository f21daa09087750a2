test_headers = [private_headers, include_directories('.')]
sanitized = get_option('b_sanitize') != 'none'

# Generated photos, which need no files.
scenes_dep = declare_dependency(
  link_with: static_library('scenes', 'support/scenes.cpp', 'support/collection.cpp',
    dependencies: asterism_dep, include_directories: test_headers, cpp_args: exact_arithmetic),
  dependencies: asterism_dep,
  include_directories: test_headers,
  compile_args: exact_arithmetic)

executable('probe', 'platforms/probe.cpp', host_machine.system() == 'none' ? ['platforms/cortex_m.cpp'] : [],
  dependencies: scenes_dep, build_by_default: false)

if not with_io
  subdir_done()
endif

unit_sources = files(
  'c/c_api_test.cpp',
  'core/math_test.cpp', 'core/polygon_test.cpp',
  'features/duplets_test.cpp', 'features/gist_test.cpp', 'features/pca_sift_test.cpp',
  'features/pca_test.cpp', 'features/sift_test.cpp', 'features/stars_test.cpp',
  'image/filters_test.cpp', 'image/picture_test.cpp', 'image/specks_test.cpp',
  'io/database_file_test.cpp', 'io/image_file_test.cpp', 'io/image_list_test.cpp', 'io/thread_pool_test.cpp',
  'match/cell_quantiser_test.cpp', 'match/exact_scan_test.cpp', 'match/inverted_file_test.cpp',
  'match/median_hash_test.cpp',
  'pose/channels_test.cpp', 'pose/toy_car_test.cpp',
  'recognize/checksum_test.cpp', 'recognize/database_test.cpp', 'recognize/detection_test.cpp',
  'recognize/evaluation_test.cpp', 'recognize/file_format_test.cpp', 'recognize/masks_test.cpp',
  'recognize/pca_sift_stages_test.cpp',
  'segment/felzenszwalb_test.cpp',
  'support/scratch_folder.cpp',
  'verify/clustering_test.cpp', 'verify/fitting_test.cpp', 'verify/hypothesis_test.cpp',
  'verify/reference_point_test.cpp',
)
bench_sources = files(
  'bench/database.cpp', 'bench/generate.cpp', 'bench/large_photos.cpp', 'bench/main.cpp', 'bench/measure.cpp',
  'bench/methods.cpp', 'bench/stages.cpp', 'bench/threads.cpp',
)

doctest_main = static_library('doctest_main', 'support/main.cpp', include_directories: test_headers,
  override_options: ['optimization=0'])
# The time goes into the library, so optimising the tests would only slow their build.
quick_build = [sanitized ? 'optimization=0' : 'optimization=1', 'unity=off']

test('unit',
  executable('unit_tests', unit_sources, link_whole: doctest_main, dependencies: [scenes_dep, toy_car_dep],
    cpp_args: '-DASTERISM_TESTS_FOLDER="@0@"'.format(meson.current_source_dir() / ''),
    override_options: quick_build),
  timeout: 900)

# A program of its own, because it replaces operator new.
test('memory',
  executable('memory_tests', 'memory/allocations.cpp', 'memory/leftovers_test.cpp', 'memory/limits_test.cpp',
    'memory/shortage_test.cpp',
    link_whole: doctest_main, dependencies: scenes_dep, override_options: quick_build,
    cpp_args: sanitized or get_option('optimization') in ['0', 'g'] ? [] : ['-DASTERISM_MEASURE_STACK']),
  timeout: 900)

executable('write_version_1', 'recognize/write_version_1.cpp', dependencies: scenes_dep, build_by_default: false)
executable('benchmarks', bench_sources, dependencies: [scenes_dep, toy_car_dep], build_by_default: false)

if meson.is_cross_build()
  subdir_done()
endif

raw_frame = executable('raw_frame', 'examples/raw_frame.cpp', dependencies: scenes_dep)
script_environment = {
  'ASTERISM': tool.full_path(),
  'ASTERISM_LIBRARY': sanitized ? '' : asterism.full_path(),
  'CXX': ' '.join(cpp.cmd_array()),
  'CC': ' '.join(meson.get_compiler('c').cmd_array()),
}
foreach folder : ['tool', 'examples', 'structure', 'docs']
  test(folder, python, args: ['-B', '-m', 'unittest', 'discover', '-s', meson.current_source_dir() / folder],
    env: script_environment, depends: [tool, examples, raw_frame], timeout: 900)
endforeach
