tool_sources = run_command('sh', '-c', 'find tool -name "*.cpp" | sort', check: false).stdout().split()
if tool_sources.length() > 0
  tool = executable('asterism', tool_sources, dependencies: asterism_dep)
endif
