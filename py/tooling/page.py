"""index.html: the first screen, the inline scripts, and the policy that admits them."""

import base64
import hashlib
import html
import json
import re
from string import Template

from spades.ui import static_page
from tooling import ROOT, loader
from tooling.esbuild import scripts

PLUGINS = (
    "codemirror",
    "deprecations-manager",
    "donkey",
    "error",
    "py-editor",
    "py-game",
    "py-terminal",
)
# Every screen uses these. Asked for late, they would have it laid out twice.
FONTS = (
    "barlow-latin-400-normal",
    "barlow-latin-600-normal",
    "besley-latin-600-italic",
    "besley-latin-800-normal",
)
POLICY = {
    "default-src": "'none'",
    # Pyodide compiles WebAssembly, but nothing evaluates JavaScript text.
    "script-src": "'self' 'wasm-unsafe-eval'",
    "style-src": "'self'",
    # Cards are placed with custom properties in their style attributes.
    "style-src-attr": "'unsafe-inline'",
    "img-src": "'self' data:",
    "font-src": "'self'",
    "manifest-src": "'self'",
    # PyScript starts a worker, and hands it its code, through blob: URLs.
    "connect-src": "'self' blob:",
    "worker-src": "'self' blob:",
    "base-uri": "'none'",
    "form-action": "'none'",
}

_INLINE_SCRIPTS = ("cache", "cover", "launch-copy", "invitation", "dropdown", "status")


def index(version: str, app: str, styles: str, relays: tuple[str, ...]) -> bytes:
    inline = scripts("js", _INLINE_SCRIPTS)
    # The browser would otherwise discover these one round at a time.
    modules = ("build.js", *loader.page_scripts())
    config = {"interpreter": f"./{app}interpreter.js", "plugins": [f"!{name}" for name in PLUGINS]}
    text = Template((ROOT / "index.html").read_text(encoding="utf-8")).substitute(
        version=version,
        app=app,
        preloads="\n".join(f'<link rel="modulepreload" href="{app}{name}">' for name in modules),
        fonts="\n".join(
            f'<link rel="preload" href="fonts/{name}.woff2" as="font" crossorigin>'
            for name in FONTS
        ),
        styles=styles,
        config=html.escape(json.dumps(config)),
        # A saved table takes this screen's place, and then its art need not be loaded.
        first_screen=str(static_page.body()).replace("<img ", '<img loading="lazy" '),
        policy="$policy",
        **{name.replace("-", "_"): inline[f"{name}.js"].decode() for name in _INLINE_SCRIPTS},
    )
    return text.replace(
        "$policy", _policy(re.findall(r"(?s)<script>(.*?)</script>", text), relays)
    ).encode()


def _policy(inline_scripts: list[str], relays: tuple[str, ...]) -> str:
    digests = (hashlib.sha256(script.encode()).digest() for script in inline_scripts)
    hashes = "".join(f" 'sha256-{base64.b64encode(digest).decode()}'" for digest in digests)
    policy = POLICY | {"script-src": POLICY["script-src"] + hashes}
    policy["connect-src"] = " ".join((policy["connect-src"], *relays))
    return "; ".join(f"{directive} {sources}" for directive, sources in policy.items())
