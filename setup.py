"""The part of the build that pyproject.toml can't state: finding packages, and the kernels."""

from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, find_packages, setup
from setuptools.command.build_ext import build_ext

KERNELS = "doublets_db.kernels"
# Cython's support for typed arrays is two thirds of a kernel's C, so they all share one copy.
SHARED = f"{KERNELS}._shared"
DIRECTIVES = {
    # A kernel's indexes are in range and never negative, and it never divides by zero.
    "boundscheck": False,
    "wraparound": False,
    "initializedcheck": False,
    "cdivision": True,
    # No kernel is pickled or asked for its signature, and the code for those is slow to compile.
    "auto_pickle": False,
    "binding": False,
}


class BuildKernels(build_ext):
    """Every module is optional: without a C compiler, the same source is interpreted."""

    def build_extensions(self) -> None:
        translated = cythonize(
            self.extensions,
            shared_utility_qualified_name=SHARED,
            compiler_directives=DIRECTIVES,
            build_dir=self.build_temp,
            force=True,  # C from another version of Cython would not fit the shared module.
        )
        sources = {module.name: module.sources for module in translated}
        for module in self.extensions:
            module.sources = sources[module.name]
            if self.compiler.compiler_type == "unix":  # GCC and Clang.
                # Debugging symbols are slow to make. The shared module has no hot loop, and builds
                # in half the time when it is less optimised.
                module.extra_compile_args = ["-g0", "-O1"] if module.name == SHARED else ["-g0"]
        self.parallel = self.parallel or True  # On every core, unless a number was given.
        super().build_extensions()
        # A kernel can't be imported without the shared module, and would hide its own source.
        if not Path(self.get_ext_fullpath(SHARED)).exists():
            for module in self.extensions:
                Path(self.get_ext_fullpath(module.name)).unlink(missing_ok=True)


setup(
    packages=[
        *find_packages(include=["doublets_db", "doublets_db.*"]),
        "doublets_db_data",
        "doublets_db_migrations",
        "doublets_db_migrations.versions",
    ],
    ext_modules=[
        Extension(SHARED, [], optional=True),
        *(
            Extension(f"{KERNELS}.{path.stem}", [path.as_posix()], optional=True)
            for path in sorted(Path("doublets_db/kernels").glob("[a-z]*.py"))
        ),
    ],
    cmdclass={"build_ext": BuildKernels},
)
