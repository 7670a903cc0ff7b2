"""What is compiled into pygame-ce's one side module, and how. A change here compiles it again.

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
    -Ilibsdl2-image/include -Ilibsdl2-mixer/include -Ilibsdl2-ttf""",
)
LIBRARIES = (
    Part(
        "libsdl2/src",
        """* atomic/* audio/* audio/emscripten/* audio/dummy/* audio/disk/* cpuinfo/* events/*
        file/* haptic/* haptic/dummy/* joystick/* joystick/emscripten/* power/* power/emscripten/*
        render/* render/software/* render/opengles2/* sensor/* sensor/dummy/* stdlib/* libm/*
        thread/* thread/generic/* timer/* timer/unix/* video/* video/emscripten/* video/dummy/*
        video/yuv2rgb/* loadso/dlopen/* filesystem/emscripten/* locale/* locale/emscripten/*
        misc/* misc/emscripten/*""",
        "-fwrapv-pointer",
    ),
    Part(
        "libsdl2-image/src",
        "IMG IMG_[a-z]*",
        """-Ilibsdl2-image/include -DUSE_STBIMAGE -DLOAD_PNG -DLOAD_SVG -DSDL_IMAGE_SAVE_PNG=0
        -DSDL_IMAGE_SAVE_JPG=0""",
    ),
    Part(
        "libsdl2-mixer/src",
        "* codecs/*",
        "-Ilibsdl2-mixer/include -Ilibsdl2-mixer/src -Ilibsdl2-mixer/src/codecs -DMUSIC_WAV",
    ),
    Part(
        "freetype/src",
        """base/ftbase base/ftinit base/ftsystem base/ftdebug base/ftglyph base/ftbitmap
        base/ftbbox base/ftstroke base/ftmm cache/ftcache truetype/truetype sfnt/sfnt
        psnames/psnames smooth/smooth raster/raster gzip/ftgzip""",
        '-DFT2_BUILD_LIBRARY -DFT_CONFIG_MODULES_H="ftmodules.h"',
    ),
    Part("libsdl2-ttf", "SDL_ttf"),
)
FREETYPE_MODULES = """\
FT_USE_MODULE(FT_Driver_ClassRec, tt_driver_class)
FT_USE_MODULE(FT_Module_Class, sfnt_module_class)
FT_USE_MODULE(FT_Module_Class, psnames_module_class)
FT_USE_MODULE(FT_Renderer_Class, ft_smooth_renderer_class)
FT_USE_MODULE(FT_Renderer_Class, ft_raster1_renderer_class)
"""

LICENCES = {
    "SDL": "libsdl2/LICENSE.txt",
    "SDL_image": "libsdl2-image/LICENSE.txt",
    "SDL_mixer": "libsdl2-mixer/LICENSE.txt",
    "SDL_ttf": "libsdl2-ttf/LICENSE.txt",
    "FreeType": "freetype/docs/FTL.TXT",
    "pygame-ce": "pygame/docs/LGPL.txt",
    "SDL_gfx": "pygame/docs/licenses/LICENSE.sdl_gfx.txt",
    "Emscripten": "toolchain/lib/emscripten-*/LICENSE",
    "musl": "toolchain/lib/emscripten-*/system/lib/libc/musl/COPYRIGHT",
}
