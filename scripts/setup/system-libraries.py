"""Prepares the two largest of Emscripten's system libraries, in less time than a link would take.

Run with Emscripten's folder on PYTHONPATH. The link builds the small ones itself.
"""

import os
import shutil

from tools import cache, shared, system_libs
from tools.settings import settings

# Most of libc++'s compile time, and nothing that an engine in a page has a use for.
# To need one is a link error: take it off this list.
UNUSED = {
    "streams": "ios ios.instantiations iostream fstream ostream print strstream",
    "text": "locale regex",
    "files": "directory_entry directory_iterator filesystem_clock filesystem_error operations path",
    "threads": "atomic barrier condition_variable condition_variable_destructor future shared_mutex thread",
}

shared.check_sanity()

# conda-forge's package has a libc already, which differs only in keeping its assertions.
ready_made = cache.get_lib_name("libc-debug.a", absolute=True)
if os.path.exists(ready_made):
    shutil.copyfile(ready_made, cache.get_lib_name("libc.a", absolute=True))

settings.WASM_EXCEPTIONS = 1
system_libs.libcxx.src_glob_exclude += [
    f"{name}.cpp" for names in UNUSED.values() for name in names.split()
]
library = system_libs.libcxx.get_default_variation()
library.erase()
library.build()
