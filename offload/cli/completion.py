"""Shell completion of commands, options and architectures."""

from __future__ import annotations

import re
import shlex

from offload.cache import open_cache
from offload.cli.main import COMMANDS
from offload.configuration import load_configuration

# Each command's options are read from its help when they are first needed, so they can't go stale.
_OPTIONS = "pyoffload {} --help 2>/dev/null | grep -oE -- '--[a-z][a-z_-]+'"
_ZSH_SETUP = """\
(( $+functions[compdef] )) || { autoload -U compinit && compinit; }
autoload -U +X bashcompinit && bashcompinit
"""
_CHOICES = {
    "cache": "info clear",
    "--stage": "frontend prepared optimized asm",
    "--math": "own vendor",
    "--warp-size": "32 64",
    "--default-stream": "legacy per-thread",
}


def completion_script(shell: str) -> str:
    known = load_configuration(open_cache()).architectures
    architectures = " ".join(name for name in (*known, "native") if re.fullmatch(r"\w+", name))
    if shell == "fish":
        return _fish(architectures)
    return (_ZSH_SETUP if shell == "zsh" else "") + _bash(architectures)


def _bash(architectures: str) -> str:
    options = _OPTIONS.format('"${COMP_WORDS[1]}"')
    cases = "\n".join(f'    {word}) choices="{each}" ;;' for word, each in _CHOICES.items())
    return f"""\
_pyoffload() {{
  local word=${{COMP_WORDS[COMP_CWORD]}} previous=${{COMP_WORDS[COMP_CWORD - 1]}} prefix= choices=
  if ((COMP_CWORD == 1)); then
    choices="{" ".join(COMMANDS)}"
  elif [[ $previous == --arch ]]; then
    choices="{architectures}"
    [[ $word == *,* ]] && prefix=${{word%,*}}, && word=${{word##*,}}
  elif [[ $word == -* ]]; then
    choices=$({options})
  else
    case $previous in
{cases}
    esac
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
        *(
            f"-f -n 'test (commandline -opc)[-1] = {word}' -a '{choices}'"
            for word, choices in _CHOICES.items()
        ),
        "-x -l arch -a '(__fish_complete_list , __pyoffload_architectures)'",
        f"""-n 'string match -q -- "-*" (commandline -ct)' -a "({options})\"""",
    )
    listing = f"function __pyoffload_architectures; printf '%s\\n' {architectures}; end"
    return "\n".join((listing, *(f"complete -c pyoffload {line}" for line in lines)))
