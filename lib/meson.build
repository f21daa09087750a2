sources = run_command('sh', '-c', 'find . -name "*.cpp" | sort', check: true).stdout().split()
public_headers = include_directories('include')
private_headers = include_directories('.', '../third_party')

asterism = static_library('asterism', sources, cpp_args: exact_arithmetic,
  include_directories: [public_headers, private_headers])
asterism_dep = declare_dependency(link_with: asterism, include_directories: public_headers,
  dependencies: dependency('threads'))
