# Build tools, compilers, and the package managers of other languages.
programs:
  make:
    names: [gmake]
    global_option: [-s]
    valued: [-C, -f, --directory, --file]
    runs: [[..., "--eval=$(shell id)"]]
    tasks: [[]]
    task_files: [Makefile, GNUmakefile, makefile]
  just: {runs: [[-..., --command, id]], tasks: [[]], task_files: [justfile, Justfile, .justfile]}
  task: {tasks: [[]], task_files: [Taskfile.yml, Taskfile.yaml]}
  cmake: {wraps: [[-E, env]], tasks: [[.], [-S], [-B], [--build], [--preset]], task_files: [CMakeLists.txt]}
  ctest: {tasks: [[]], task_files: [CTestTestfile.cmake]}
  ninja: {tasks: [[]], task_files: [build.ninja]}
  meson: {tasks: [[setup], [compile], [test]], task_files: [meson.build]}
  bazel: {names: [bazelisk], tasks: [[build], [test], [run]], task_files: [BUILD.bazel, BUILD, MODULE.bazel]}
  gcc:
    names: [cc, g++]
    runs: [[-..., -wrapper, id, -E, -xc, /dev/null]]
    writes: [[-E, -xc, /dev/null, -o, "{path}"]]
    reads: [[-E, -xc, "{path}"]]
  clang: {names: [clang++], writes: [[-E, -xc, /dev/null, -o, "{path}"]], reads: [[-E, -xc, "{path}"]]}
  cargo:
    hosts: [crates.*]
    global_option: [-q]
    tasks: [[build], [test], [run], [check], [clippy], [bench], [doc]]
    task_files: [Cargo.toml]
    needs: {network: [fetch, install, publish, update, yank]}
    subcommands:
      build: {names: [b]}
      check: {names: [c]}
      make: {options_first: true}
      run: {names: [r], options_first: true}
      test: {names: [t]}
      remove: {names: [rm]}
  rustc: {}
  swiftc: {}
  rustup: {wraps: [[run, stable]], needs: {network: [install, update]}}
  # Through rustup, `+toolchain` or rust-toolchain.toml chooses what runs, so it has no bound.
  rustfmt: {}
  gofmt: {at_most: [reads, writes]}
  go:
    options_first: true
    runs: [[test, -..., -exec, id, .], [run, -..., -exec, id, .], [build, -..., -toolexec, id, .]]
    needs: {network: [get]}
  mvn: {global_option: [-q], tasks: [[]], task_files: [pom.xml], needs: {network: [deploy]}}
  gradle: {global_option: [-q], tasks: [[]], task_files: [build.gradle, build.gradle.kts], needs: {network: [publish]}}
  dotnet: {needs: {network: [nuget push]}}
  swift: {tasks: [[build], [test], [run]], task_files: [Package.swift]}
  xcodebuild: {}
  fastlane: {tasks: [[]], task_files: [fastlane/Fastfile]}
  bundle: {wraps: [[exec]], tasks: [[install]], task_files: [Gemfile]}
  rake: {runs: [[-..., -e, system "id"]], tasks: [[]], task_files: [Rakefile]}
  gem: {needs: {network: [install, push, yank]}}
  composer: {tasks: [[run-script], [run], [install], [test]], task_files: [composer.json]}
  mix: {tasks: [[]], task_files: [mix.exs]}
  shellcheck: {reads: [[..., "{path}"]], at_most: [reads]}
