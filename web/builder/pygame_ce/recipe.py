"""What is compiled into pygame-ce's one side module, and how. A change here compiles it again.

Only drawing, images, text and input are compiled. The page plays the sounds, and nothing uses
joysticks or OpenGL, which together with pygame's rarer modules would be nearly half of the file.

Paths are relative to the folder in which the sources are unpacked.
"""

from typing import NamedTuple

EMSCRIPTEN = "emscripten=4.0.9"  # a side module has to match Pyodide's own compiler
BINARYEN = "binaryen@123.0.0"  # conda-forge pairs that Emscripten with 117, which rejects its flags

ABI = "-fPIC -fwasm-exceptions -sSUPPORT_LONGJMP=wasm"  # Pyodide's
# -sUSE_SDL=0 hides Emscripten's own SDL 1 headers.
COMPILE = f"""{ABI} -O2 -g0 -w -msimd128 -sUSE_SDL=0 -DNDEBUG -DDECLSPEC= -fvisibility=hidden
    -Ilibsdl2/include -Ifreetype/include -Igenerated"""
LINK = f"{ABI} -O2 -g0 -sSIDE_MODULE=2 -sEXPORTED_FUNCTIONS=_PyInit_base"


class Part(NamedTuple):
    folder: str
    patterns: str  # of its C files, without the suffix
    flags: str = ""


# With BUILD_STATIC, base.c includes all the other modules. NO_SDL2 leaves out the experimental
# pygame._sdl2, which is written in Cython.
PYGAME = Part(
    "pygame/src_c",
    "base bitmask rotozoom SDL_gfx/SDL_gfxPrimitives",
    """-DBUILD_STATIC=1 -DNO_SDL2 -Igenerated/python -Ipygame/src_c -Ipygame/src_c/include
    -Ilibsdl2-image/include -Ilibsdl2-ttf""",
)
LIBRARIES = (
    Part(
        "libsdl2/src",
        """* atomic/* cpuinfo/* events/* file/* joystick/* joystick/dummy/* render/* stdlib/* libm/*
        thread/* thread/generic/* timer/* timer/unix/* video/* video/emscripten/*
        loadso/dlopen/*""",
        """-fwrapv-pointer -DSDL_AUDIO_DISABLED -DSDL_JOYSTICK_DISABLED -DSDL_SENSOR_DISABLED
        -DSDL_RENDER_DISABLED -DSDL_VIDEO_RENDER_SW=0 -DSDL_HAVE_YUV=0 -DSDL_HAVE_BLIT_0=0
        -DSDL_HAVE_BLIT_N_RGB565=0""",
    ),
    Part(
        "libsdl2-image/src",
        "IMG IMG_[a-z]*",
        """-Ilibsdl2-image/include -DUSE_STBIMAGE -DLOAD_PNG -DLOAD_SVG -DSDL_IMAGE_SAVE_PNG=0
        -DSDL_IMAGE_SAVE_JPG=0""",
    ),
    Part(
        "freetype/src",
        """base/ftbase base/ftinit base/ftsystem base/ftdebug base/ftglyph base/ftbitmap
        base/ftbbox base/ftstroke truetype/truetype sfnt/sfnt smooth/smooth raster/raster""",
        '-DFT2_BUILD_LIBRARY -DFT_CONFIG_MODULES_H="ftmodules.h"',
    ),
    Part("libsdl2-ttf", "SDL_ttf"),
)
FREETYPE_MODULES = """\
FT_USE_MODULE(FT_Driver_ClassRec, tt_driver_class)
FT_USE_MODULE(FT_Module_Class, sfnt_module_class)
FT_USE_MODULE(FT_Renderer_Class, ft_smooth_renderer_class)
FT_USE_MODULE(FT_Renderer_Class, ft_raster1_renderer_class)
"""

# What has no switch is left out by deleting the lines that match, and the linker does the rest.
CUTS = {
    "pygame/src_c/base.c": r"""^\#include\ "(mixer|music)\.c" | load_submodule\(.*"(mixer|music
        |joystick|_freetype|_render|geometry|gfxdraw|newbuffer|pixelarray|system)"\)""",
    "pygame/src_py/__init__.py": r"pygame\.sysfont",  # a browser shows no fonts
    "libsdl2/include/SDL_config_emscripten.h": r"^\#define\ SDL_(VIDEO_(RENDER|OPENGL)|JOYSTICK)_",
    "freetype/include/freetype/config/ftoption.h": r"""^\#define\ .._CONFIG_OPTION_(USE_LZW|USE_ZLIB
        |POSTSCRIPT_NAMES|MAC_FONTS|INCREMENTAL|SVG|EMBEDDED_BITMAPS|COLOR_LAYERS|GX_VAR|BDF)""",
}

LICENCES = {
    "SDL": "libsdl2/LICENSE.txt",
    "SDL_image": "libsdl2-image/LICENSE.txt",
    "SDL_ttf": "libsdl2-ttf/LICENSE.txt",
    "FreeType": "freetype/docs/FTL.TXT",
    "pygame-ce": "pygame/docs/LGPL.txt",
    "SDL_gfx": "pygame/docs/licenses/LICENSE.sdl_gfx.txt",
    "Emscripten": "toolchain/lib/emscripten-*/LICENSE",
    "musl": "toolchain/lib/emscripten-*/system/lib/libc/musl/COPYRIGHT",
}
