// A program that uses the installed library: it checks the folder that it is given.

#include <policylint/policylint.h>

#include <cstdio>

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  try {
    bool failed = false;
    for (const auto& finding : policylint::check({"."}, {.working_directory = argv[1]}).findings) {
      std::printf("%s: %s\n", finding.check.c_str(), finding.message.c_str());
      failed |= finding.severity >= policylint::Severity::Warning;
    }
    return failed ? 1 : 0;
  } catch (const policylint::Error& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
  }
}
