/* Snake on a ring with a sentinel: the head follows the sentinel and the tail precedes it. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct cell {
    struct cell *before;
    struct cell *after;
    int row;
    int col;
} cell_t;

typedef enum { PLAYING, LOST, WON } state_t;

typedef struct {
    int height;
    int width;
    char *grid;
    cell_t *ring;
    int count;
    state_t state;
} game_t;

static cell_t *ring_new(void) {
    cell_t *ring = calloc(1, sizeof(cell_t));
    ring->before = ring;
    ring->after = ring;
    ring->row = -1;
    ring->col = -1;
    return ring;
}

static void ring_add(cell_t *ring, int row, int col) {
    cell_t *cell = malloc(sizeof(cell_t));
    cell->row = row;
    cell->col = col;
    cell->before = ring;
    cell->after = ring->after;
    ring->after->before = cell;
    ring->after = cell;
}

static void ring_remove(cell_t *cell) {
    cell->before->after = cell->after;
    cell->after->before = cell->before;
    free(cell);
}

static void ring_free(cell_t *ring) {
    while (ring->after != ring) {
        ring_remove(ring->after);
    }
    free(ring);
}

static char *square(game_t *game, int row, int col) {
    return &game->grid[row * game->width + col];
}

static int wrap(int value, int size) {
    return (value % size + size) % size;
}

static void draw(game_t *game) {
    for (int row = 0; row < game->height; row++) {
        for (int col = 0; col < game->width; col++) {
            putchar(*square(game, row, col));
            putchar(' ');
        }
        putchar('\n');
    }
    putchar('\n');
}

static void occupy(game_t *game, int row, int col) {
    ring_add(game->ring, row, col);
    *square(game, row, col) = '#';
    game->count += 1;
}

static void step(game_t *game, int down, int right) {
    cell_t *head = game->ring->after;
    int row = wrap(head->row + down, game->height);
    int col = wrap(head->col + right, game->width);
    char found = *square(game, row, col);
    if (found == '#') {
        game->state = LOST;
        return;
    }
    occupy(game, row, col);
    if (found == '_') {
        cell_t *tail = game->ring->before;
        *square(game, tail->row, tail->col) = '_';
        ring_remove(tail);
        game->count -= 1;
    }
    draw(game);
}

int main(void) {
    game_t game;
    char line[64];
    int a;
    int b;
    fgets(line, sizeof(line), stdin);
    sscanf(line, "MATRIZ %d %d", &game.height, &game.width);
    game.grid = malloc(game.height * game.width);
    memset(game.grid, '_', game.height * game.width);
    game.ring = ring_new();
    game.count = 0;
    game.state = PLAYING;
    while (game.state == PLAYING && fgets(line, sizeof(line), stdin) != NULL) {
        if (sscanf(line, "COBRA %d %d", &a, &b) == 2) {
            occupy(&game, a, b);
        } else if (sscanf(line, "FRUTA %d %d", &a, &b) == 2) {
            *square(&game, a, b) = '*';
            draw(&game);
        } else if (line[0] == 'w') {
            step(&game, -1, 0);
        } else if (line[0] == 's') {
            step(&game, 1, 0);
        } else if (line[0] == 'a') {
            step(&game, 0, -1);
        } else if (line[0] == 'd') {
            step(&game, 0, 1);
        }
        if (game.count == game.height * game.width) {
            game.state = WON;
        }
    }
    if (game.state == LOST) {
        puts("GAME OVER");
    }
    if (game.state == WON) {
        puts("YOU WIN");
    }
    ring_free(game.ring);
    free(game.grid);
    return 0;
}
