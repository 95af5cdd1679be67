/* A ring with a dummy node, nested positions, and fgets. With READS_AHEAD it takes all its input
   before it plays. */
#include <stdio.h>
#include <stdlib.h>

struct point { short y, x; };
struct segment { struct point at; struct segment *before, *after; };

static struct segment *find(struct segment *ring, struct point at) {
    for (struct segment *it = ring->after; it != ring; it = it->after)
        if (it->at.y == at.y && it->at.x == at.x) return it;
    return NULL;
}

static void push(struct segment *ring, struct point at) {
    struct segment *fresh = malloc(sizeof *fresh);
    *fresh = (struct segment){at, ring, ring->after};
    ring->after->before = fresh;
    ring->after = fresh;
}

static void pop(struct segment *ring) {
    struct segment *last = ring->before;
    ring->before = last->before;
    last->before->after = ring;
    free(last);
}

static void draw(struct segment *ring, struct point size, struct point food) {
    for (struct point at = {0, 0}; at.y < size.y; at.y++, putchar('\n'))
        for (at.x = 0; at.x < size.x; at.x++)
            fputs(find(ring, at) ? "# " : at.y == food.y && at.x == food.x ? "* " : "_ ", stdout);
    putchar('\n');
}

static const char *play(FILE *input, struct segment *ring) {
    struct point size = {0, 0}, food = {-1, -1}, at;
    char line[64];
    int length = 1;
    while (fgets(line, sizeof line, input)) {
        if (sscanf(line, "MATRIZ %hd %hd", &size.y, &size.x) == 2) continue;
        if (sscanf(line, "COBRA %hd %hd", &at.y, &at.x) == 2) {
            push(ring, at);
            continue;
        }
        if (sscanf(line, "FRUTA %hd %hd", &food.y, &food.x) != 2) {
            at = ring->after->at;
            at.y = (at.y + size.y + (line[0] == 's') - (line[0] == 'w')) % size.y;
            at.x = (at.x + size.x + (line[0] == 'd') - (line[0] == 'a')) % size.x;
            if (find(ring, at)) return "GAME OVER";
            if (at.y == food.y && at.x == food.x) food.y = -1, length++;
            else pop(ring);
            push(ring, at);
        }
        draw(ring, size, food);
        if (length == size.y * size.x) return "YOU WIN";
    }
    return "";
}

int main(void) {
    FILE *input = stdin;
#ifdef READS_AHEAD
    static char all[1 << 16];
    input = fmemopen(all, fread(all, 1, sizeof all, stdin), "r");
#endif
    struct segment *ring = calloc(1, sizeof *ring);
    ring->before = ring->after = ring;
    const char *verdict = play(input, ring);
    while (ring->after != ring) pop(ring);
    free(ring);
    puts(verdict);
    return 0;
}
