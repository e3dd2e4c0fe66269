harnesses = static_library(
  'fuzz-harnesses',
  files('ml-fuzz-maps.c', 'ml-fuzz-scripts.c', 'ml-fuzz-typed.c', 'ml-fuzz-xml.c', 'ml-fuzz.c'),
  dependencies: test_dep,
)

replay = executable(
  'test-fuzz-inputs',
  'test-fuzz-inputs.c',
  c_args: '-DINPUTS_DIR="@0@"'.format(meson.current_source_dir() / 'inputs'),
  link_with: harnesses,
  dependencies: test_dep,
)
test('test-fuzz-inputs', replay, protocol: 'tap', timeout: 120)

# Only build-aux/fuzz asks for this, since only Clang can link it.
executable(
  'fuzzer',
  'fuzzer.c',
  link_args: '-fsanitize=fuzzer',
  link_with: harnesses,
  dependencies: test_dep,
  build_by_default: false,
)
