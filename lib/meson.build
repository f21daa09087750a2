sources = files(
  'c/boundary.cpp', 'c/c_database.cpp', 'c/c_query.cpp',
  'core/bytes.cpp', 'core/geometry.cpp', 'core/image.cpp', 'core/linear.cpp', 'core/math.cpp',
  'core/polygon.cpp', 'core/ranking.cpp',
  'features/dog.cpp', 'features/duplets.cpp', 'features/gist.cpp', 'features/joint_descriptor.cpp',
  'features/joint_frames.cpp', 'features/junctions.cpp', 'features/keypoint_orientation.cpp',
  'features/local_orientation.cpp', 'features/on_mask.cpp', 'features/pairs.cpp', 'features/patch_batch.cpp',
  'features/pca.cpp', 'features/pca_sift.cpp', 'features/pca_sift_tables.cpp', 'features/sift.cpp',
  'features/stars.cpp', 'features/workspace.cpp',
  'image/filters.cpp', 'image/gaussian.cpp', 'image/picture.cpp', 'image/pyramid.cpp', 'image/specks.cpp',
  'kernels/agreement.cpp', 'kernels/blocks.cpp', 'kernels/blur.cpp', 'kernels/cells.cpp',
  'kernels/checksum.cpp', 'kernels/edges.cpp', 'kernels/extrema.cpp', 'kernels/gist.cpp',
  'kernels/levels.cpp', 'kernels/links.cpp', 'kernels/moments.cpp', 'kernels/patches.cpp',
  'kernels/pixels.cpp', 'kernels/projection.cpp', 'kernels/rigid.cpp', 'kernels/scan.cpp',
  'kernels/specks.cpp', 'kernels/stars.cpp', 'kernels/support.cpp', 'kernels/target.cpp',
  'kernels/tensor.cpp', 'kernels/tracking.cpp', 'kernels/visibility.cpp',
  'match/cell_quantiser.cpp', 'match/cell_search.cpp', 'match/exact_scan.cpp', 'match/hash_search.cpp',
  'match/index_part.cpp', 'match/inverted_file.cpp', 'match/median_hash.cpp',
  'pose/canvas.cpp', 'pose/channels.cpp', 'pose/chart.cpp', 'pose/refine.cpp', 'pose/rigid.cpp',
  'pose/simplex.cpp', 'pose/tracker.cpp', 'pose/turn.cpp', 'pose/view_tracks.cpp',
  'recognize/acceptance.cpp', 'recognize/advice.cpp', 'recognize/arguments.cpp', 'recognize/checksum.cpp',
  'recognize/database.cpp', 'recognize/database_file.cpp', 'recognize/duplet_pca_tables.cpp',
  'recognize/duplet_stages.cpp', 'recognize/duplet_training.cpp', 'recognize/enrolment.cpp',
  'recognize/estimate_pose.cpp', 'recognize/evaluation.cpp', 'recognize/joint_method.cpp',
  'recognize/joint_tables.cpp', 'recognize/joint_training.cpp', 'recognize/masks.cpp',
  'recognize/object_ranking.cpp', 'recognize/pca_sift_stages.cpp', 'recognize/query.cpp',
  'recognize/recipe.cpp', 'recognize/second_look.cpp', 'recognize/store.cpp', 'recognize/survey.cpp',
  'recognize/training.cpp', 'recognize/trials.cpp', 'recognize/view_record.cpp',
  'segment/backdrop.cpp', 'segment/felzenszwalb.cpp', 'segment/lighting.cpp', 'segment/mask_grid.cpp',
  'segment/visibility.cpp',
  'verify/agreement.cpp', 'verify/alignment.cpp', 'verify/block_survey.cpp', 'verify/clustering.cpp',
  'verify/evidence.cpp', 'verify/fitting.cpp', 'verify/hypothesis.cpp', 'verify/match_fit.cpp',
  'verify/palette.cpp', 'verify/places.cpp', 'verify/reference_point.cpp', 'verify/voting.cpp',
)
io_sources = files(
  'io/c_files.cpp', 'io/database_file.cpp', 'io/file.cpp', 'io/file_posix.cpp', 'io/file_windows.cpp',
  'io/image_header.cpp', 'io/image_list.cpp', 'io/png_chunks.cpp', 'io/pnm.cpp', 'io/read_image.cpp',
  'io/run_length_png.cpp', 'io/stb.cpp', 'io/text.cpp', 'io/thread_pool.cpp', 'io/write_image.cpp',
)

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
