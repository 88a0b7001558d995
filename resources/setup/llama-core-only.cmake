# llama-cpp-python forces llama.cpp's "common" library on in the cache, and never loads it.
# An ordinary variable hides the cached one.
set(LLAMA_BUILD_COMMON OFF)
