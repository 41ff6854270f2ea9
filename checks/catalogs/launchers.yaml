# Commands that fetch a package or an image and run it, from their manuals.
#
#   commands  the words that begin such a command
#   registry  how a version is spelled: npm, python or image
#   package   options whose value is the package, in place of the first operand
#   valued    other options that take the next word
#   switches  where given, the only options that do not take the next word
#   offline   options with which nothing is fetched
launchers:
  - commands: [npx, npm exec, npm x, bunx, bun x, pnpx, pnpm dlx, yarn dlx]
    registry: npm
    package: [--package, -p]
    valued: [--cache, --call, --loglevel, --node-options, --prefix, --registry, --userconfig,
             --workspace, -c, -w]
    offline: [--no, --no-install, --offline]
  - commands: [uvx, uv tool run, pipx run]
    registry: python
    package: [--from, --spec]
    valued: [--cache-dir, --constraints, --default-index, --directory, --env-file, --exclude-newer,
             --extra-index-url, --index, --index-url, --pip-args, --prerelease, --project, --python,
             --refresh-package, --with, --with-editable, --with-requirements, -c, -i, -p, -w]
    offline: [--offline]
  - commands: [docker run, docker container run, podman run, nerdctl run]
    registry: image
    switches: [--detach, --init, --interactive, --no-healthcheck, --privileged, --quiet, --read-only,
               --rm, --tty, -P, -d, -i, -it, -q, -t, -ti]
    offline: [--pull=never]

# Programs besides Unix shells that themselves expand variables in their arguments.
expand_variables: [cross-env, cross-env-shell, dotenv, dotenvx, envmcp, mcp-remote, powershell, pwsh,
                   wsl]

# Sockets whose daemon starts a container with any folder of the host mounted.
container_sockets: [containerd.sock, crio.sock, docker.raw.sock, docker.sock, podman.sock]
