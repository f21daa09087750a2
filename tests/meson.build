test_sources = run_command('sh', '-c', 'find . -name "*_test.cpp" -o -path "./support/*.cpp" | sort',
  check: true).stdout().split()
unit_tests = executable('unit_tests', test_sources, dependencies: asterism_dep, cpp_args: exact_arithmetic,
  include_directories: [private_headers, include_directories('.')])
test('unit', unit_tests, timeout: 600)
