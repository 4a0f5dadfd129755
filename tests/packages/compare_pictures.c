// compare_pictures A.png B.png: fails unless they look the same. Drivers round differently along edges.

#include <png.h>
#include <stdio.h>
#include <stdlib.h>

enum { TOLERANCE = 6, MOST_DIFFERING_PER_THOUSAND = 5 };

static png_bytep read_picture(const char *path, png_image *image) {
    *image = (png_image){.version = PNG_IMAGE_VERSION};
    png_bytep pixels = NULL;
    if (png_image_begin_read_from_file(image, path)) {
        image->format = PNG_FORMAT_RGBA;
        pixels = malloc((size_t)image->width * image->height * 4);
    }
    if (!pixels || !png_image_finish_read(image, NULL, pixels, 0, NULL)) {
        (void)fprintf(stderr, "%s: %s\n", path, image->message);
        exit(EXIT_FAILURE);
    }
    return pixels;
}

int main(int count, char **arguments) {
    if (count != 3)
        return EXIT_FAILURE;
    png_image a;
    png_image b;
    png_bytep a_pixels = read_picture(arguments[1], &a);
    png_bytep b_pixels = read_picture(arguments[2], &b);
    size_t size = (size_t)a.width * a.height * 4;
    size_t differing = 0;
    for (size_t i = 0; i < size; i++)
        differing += a.width != b.width || a.height != b.height || abs(a_pixels[i] - b_pixels[i]) > TOLERANCE;
    printf("%zu of %zu channel values differ\n", differing, size);
    free(a_pixels);
    free(b_pixels);
    return differing * 1000 <= size * MOST_DIFFERING_PER_THOUSAND ? EXIT_SUCCESS : EXIT_FAILURE;
}
