sources = run_command('sh', '-c', 'find . -name "*.cpp" ! -name pending.cpp | sort', check: true).stdout().split()
public_headers = include_directories('include')
private_headers = include_directories('.', '../third_party')

pending_args = []
foreach name : ['make_masks', 'make_pca_sift_stages']
  if run_command('grep', '-rq', '--include=*.cpp', '--exclude=pending.cpp', '^[A-Za-z].* ' + name + '(', '.', check: false).returncode() != 0
    pending_args += '-DPENDING_' + name
  endif
endforeach
pending = static_library('pending', 'recognize/pending.cpp', cpp_args: pending_args,
  include_directories: [public_headers, private_headers])

asterism = static_library('asterism', sources, link_whole: pending, cpp_args: exact_arithmetic,
  include_directories: [public_headers, private_headers])
asterism_dep = declare_dependency(link_with: asterism, include_directories: public_headers,
  dependencies: dependency('threads'))
