/* Finds a path through a maze. Write search, and then try it with: mazecli test maze.c */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

/* Rows and columns count from 1. */
typedef struct {
    int row, col;
} Cell;

typedef struct {
    int rows, cols;
    Cell start, end;
    bool *walls; /* row by row */
} Maze;

bool is_inside(const Maze *maze, Cell cell) {
    return cell.row >= 1 && cell.row <= maze->rows && cell.col >= 1 && cell.col <= maze->cols;
}

/* Gives each cell its own place in an array of rows * cols items. */
int index_of(const Maze *maze, Cell cell) {
    return (cell.row - 1) * maze->cols + (cell.col - 1);
}

bool is_open(const Maze *maze, Cell cell) {
    return is_inside(maze, cell) && !maze->walls[index_of(maze, cell)];
}

/* Puts the path in path, from the start to the end, and returns its number of cells, or 0 if there is none. */
int search(const Maze *maze, Cell path[]) {
    /* Write your search here. */
    return 0;
}

bool read_cell(FILE *file, Cell *cell) {
    return fscanf(file, "%d %d", &cell->row, &cell->col) == 2;
}

/* The file has the size, the start, the end, and then each wall: two numbers on each line. */
bool read_maze(FILE *file, Maze *maze) {
    if (fscanf(file, "%d %d", &maze->rows, &maze->cols) != 2) {
        return false;
    }
    if (!read_cell(file, &maze->start) || !read_cell(file, &maze->end)) {
        return false;
    }
    maze->walls = calloc(maze->rows * maze->cols, sizeof(bool));
    Cell wall;
    while (read_cell(file, &wall)) {
        if (is_inside(maze, wall)) {
            maze->walls[index_of(maze, wall)] = true;
        }
    }
    return true;
}

int main(int argc, char *argv[]) {
    if (argc != 2) {
        fprintf(stderr, "Usage: maze FILE\n");
        return 2;
    }
    Maze maze;
    FILE *file = fopen(argv[1], "r");
    if (file == NULL || !read_maze(file, &maze)) {
        fprintf(stderr, "Cannot open %s as a maze.\n", argv[1]);
        return 2;
    }
    fclose(file);

    Cell *path = calloc(maze.rows * maze.cols, sizeof(Cell));
    int length = search(&maze, path);
    if (length == 0) {
        printf("There is no path.\n");
    } else {
        printf("Path:");
        for (int i = 0; i < length; i++) {
            printf(" (%d,%d)", path[i].row, path[i].col);
        }
        printf("\n");
    }
    free(path);
    free(maze.walls);
    return 0;
}
