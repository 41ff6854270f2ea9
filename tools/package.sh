#!/usr/bin/env bash
# Packs a finished build as a .deb and as a self-contained tarball, and prints their paths.
# `./dev package` runs this.
#
#   package.sh BUILD OUTPUT
set -euo pipefail
umask 022

build=$1
output=$2
read -r _ version _ < <("$build/policylint" --version)
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT

# These are templates in headers, so they leave no trace in the list of shared libraries.
compiled_in=(libcli11-dev libfmt-dev libtomlplusplus-dev libz3-dev nlohmann-json3-dev)

install_program() {
  cmake --install "$build" --component program --strip --prefix "$1" >/dev/null
}

# Copies the licence of each package, and the common texts that it refers to, into a folder.
gather_licences() {
  local folder=$1/share/doc/policylint/third-party package text
  shift
  mkdir -p "$folder"
  for package; do
    cp "/usr/share/doc/${package%:*}/copyright" "$folder/${package%:*}.txt"
  done
  for text in /usr/share/common-licenses/*; do
    if grep -qrE "$text([^-.0-9]|\.?$|\. )" "$folder"; then cp "$text" "$folder"; fi
  done
  {
    echo "Each of these was built from the source package named after it (apt-get source)."
    dpkg-query -W -f '${Package}: ${source:Package} ${source:Version}\n' "$@"
  } >"$folder/SOURCES.txt"
}

# The paths of the shared libraries that a program loads, but for the C library's own.
shared_libraries() {
  local library
  ldd "$1" | awk '$2 == "=>" { print $3 }' | while read -r library; do
    [[ $(owner "$library") == libc6:* ]] || echo "$library"
  done
}

# dpkg knows some libraries under /lib and others under /usr/lib.
owner() {
  local file
  file=$(realpath "$1")
  dpkg-query -S "*${file#/usr}" | sed -n '1s/: .*//p'
}

make_deb() {
  local tree=$stage/debian/policylint architecture depends
  install_program "$tree/usr"
  gather_licences "$tree/usr" "${compiled_in[@]}"
  gzip -9n "$tree/usr/share/man/man1/policylint.1"
  # Where Debian's zsh looks.
  mv "$tree/usr/share/zsh/"{site-functions,vendor-completions}

  architecture=$(dpkg --print-architecture)
  mkdir "$tree/DEBIAN"
  touch "$stage/debian/control"
  depends=$(cd "$stage" && dpkg-shlibdeps -O "$tree/usr/bin/policylint")
  cat >"$tree/DEBIAN/control" <<CONTROL
Package: policylint
Version: $version
Architecture: $architecture
Maintainer: ${DEBFULLNAME:-policylint} <${DEBEMAIL:-policylint@example.invalid}>
Installed-Size: $(du -sk "$tree/usr" | cut -f1)
Depends: ${depends#shlibs:Depends=}
Section: devel
Priority: optional
Description: linter and static verifier for coding agents' policy files
 Reports where the policy of a coding agent does not do what it says, and
 shows a request that proves it.
CONTROL
  local deb=$output/policylint_${version}_$architecture.deb
  dpkg-deb --root-owner-group --build "$tree" "$deb" >/dev/null
  echo "$deb"
}

make_tarball() {
  local name tree libraries library packages=("${compiled_in[@]}")
  name=policylint-$version-linux-$(uname -m)
  tree=$stage/$name
  install_program "$tree"
  mkdir -p "$tree/lib/policylint"
  libraries=$(shared_libraries "$tree/bin/policylint")
  while read -r library; do
    cp "$library" "$tree/lib/policylint"
    packages+=("$(owner "$library")")
  done <<<"$libraries"
  gather_licences "$tree" "${packages[@]}"
  # Unlike RUNPATH, RPATH also holds for what those libraries load.
  patchelf --force-rpath --set-rpath "\$ORIGIN/../lib/policylint" "$tree/bin/policylint"
  tar -C "$stage" --owner=0 --group=0 --sort=name -czf "$output/$name.tar.gz" "$name"
  echo "$output/$name.tar.gz"
}

mkdir -p "$output"
rm -f "$output"/policylint[-_]*.{deb,tar.gz}
make_deb
make_tarball
