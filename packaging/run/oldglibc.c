// The two functions of glibc 2.36 that the bundled libraries use.
#include <stdint.h>
#include <stdlib.h>
#include <unistd.h>

void arc4random_buf(void *bytes, size_t count)
{
    if (getentropy(bytes, count) != 0)
        abort();
}

uint32_t arc4random(void)
{
    uint32_t number = 0;
    arc4random_buf(&number, sizeof number);
    return number;
}
