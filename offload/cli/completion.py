"""Shell completion of commands, options and architectures."""

from __future__ import annotations

import re
import shlex

from offload.cache import open_cache
from offload.cli.main import COMMANDS
from offload.configuration import load_configuration

# Each command's options are read from its help when they are first needed, so they can't go stale.
_OPTIONS = "pyoffload {} --help 2>/dev/null | grep -oE -- '--[a-z][a-z_-]+'"


def completion_script(shell: str) -> str:
    known = load_configuration(open_cache()).architectures
    architectures = " ".join(name for name in (*known, "native") if re.fullmatch(r"\w+", name))
    if shell == "fish":
        return _fish(architectures)
    setup = "autoload -U +X bashcompinit && bashcompinit\n" if shell == "zsh" else ""
    return setup + _bash(architectures)


def _bash(architectures: str) -> str:
    options = _OPTIONS.format('"${COMP_WORDS[1]}"')
    return f"""\
_pyoffload() {{
  local word=${{COMP_WORDS[COMP_CWORD]}} previous=${{COMP_WORDS[COMP_CWORD - 1]}} prefix= choices=
  if ((COMP_CWORD == 1)); then
    choices="{" ".join(COMMANDS)}"
  elif [[ $previous == --arch ]]; then
    choices="{architectures}"
    [[ $word == *,* ]] && prefix=${{word%,*}}, && word=${{word##*,}}
  elif [[ $previous == cache ]]; then
    choices="info clear"
  elif [[ $word == -* ]]; then
    choices=$({options})
  fi
  COMPREPLY=($(compgen -P "$prefix" -W "$choices" -- "$word"))
}}
complete -o default -F _pyoffload pyoffload"""


def _fish(architectures: str) -> str:
    options = _OPTIONS.format("(commandline -opc)[2]")
    lines = (
        *(
            f"-f -n __fish_use_subcommand -a {name} -d {shlex.quote(summary)}"
            for name, summary in COMMANDS.items()
        ),
        "-f -n '__fish_seen_subcommand_from cache' -a 'info clear'",
        f"-x -l arch -a '{architectures}'",
        f"""-n 'string match -q -- "-*" (commandline -ct)' -a "({options})\"""",
    )
    return "\n".join(f"complete -c pyoffload {line}" for line in lines)
