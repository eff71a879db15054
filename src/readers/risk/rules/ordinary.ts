import { wordSet } from '../../text.ts'

/** Programs that only read or print, whatever their arguments say. Their redirections are judged apart. */
export const READERS =
  wordSet(`echo printf cat bat head tail less more grep egrep fgrep rg ag ack ls tree wc sort uniq cut
  tr diff cmp comm file stat du df pwd cd pushd popd which whereis type man info tldr whatis apropos help true false test
  [ [[ : sleep date whoami id uname hostname printenv basename dirname realpath readlink jq xxd od hexdump strings nl
  column paste rev tac seq md5sum sha1sum sha256sum shasum ps pgrep lsof free uptime history export set unset local
  declare read command hash builtin compgen complete alias unalias exit return wait shift trap source . locate dig nslookup ping lsblk blkid findstr where dir
  write-host write-output write-error write-warning select-string select-object where-object sort-object measure-object
  format-table format-list format-wide format-hex out-string out-null test-path set-location foreach-object`)

/** Programs whose arguments are file names, patterns, test names or packages, and so say nothing by their words. */
export const EVERYDAY_TOOLS = wordSet(`cp ln mkdir touch tee sed awk gawk perl yq patch tar zip unzip gzip gunzip xz
  zstd install scp mktemp kill pkill killall tmux screen jj ssh bash sh zsh pwsh powershell cmd xargs vim vi nano code
  open trash trash-put pytest py.test tox nox jest vitest mocha ava playwright cypress rspec phpunit ctest bats runtests
  unittest coverage go gofmt goimports golangci-lint cargo rustc rustup gcc g++ cc clang clang++ ld strip objcopy javac
  tsc esbuild vite webpack rollup eslint prettier biome oxlint ruff black isort flake8 pylint mypy pyright autoflake
  cmake ninja meson bazel mvn mvnw gradle gradlew dotnet swift pip pip3 pipx uv poetry pdm pipenv conda mamba micromamba
  gem bundle composer apt apt-get dpkg yum dnf apk pacman zypper brew snap flatpak choco winget scoop nvm fnm pyenv
  rbenv asdf mise volta corepack update-alternatives add-apt-repository pre-commit ffmpeg convert magick pandoc xattr
  rclone turbo nx lerna pm2 supervisorctl direnv watchman ccache sccache lefthook husky jupyter dune opam cabal stack
  sudo setfacl ip hg svn claude codex gemini aider pg_dump pg_dumpall pg_restore mysqldump mongodump
  clear-host remove-variable clear-variable remove-module remove-job remove-psdrive remove-pssession remove-cimsession
  remove-event unregister-event remove-alias remove-typedata remove-psbreakpoint remove-psreadlinekeyhandler
  remove-pssnapin remove-bitstransfer unregister-psrepository unregister-packagesource`)
