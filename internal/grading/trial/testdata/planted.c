/* A solver with planted bugs and habits. Usage: planted FILE dfs|bfs [BUG...] */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SIDE 70

typedef struct { int row, col; } Cell;

static char **bugs;
static int rows, cols, isWall[SIDE][SIDE], isVisited[SIDE][SIDE];
static Cell start, end, cameFrom[SIDE][SIDE], waiting[SIDE * SIDE], visits[SIDE * SIDE], path[SIDE * SIDE];
static int front, back, visitCount;
static int *volatile nowhere;

static int has(const char *bug) {
    for (char **word = bugs; *word; word++)
        if (strcmp(*word, bug) == 0) return 1;
    return 0;
}

static void readMaze(const char *name) {
    FILE *file = fopen(name, "r");
    fscanf(file, "%d %d %d %d %d %d", &rows, &cols, &start.row, &start.col, &end.row, &end.col);
    Cell wall = {0, 0};
    for (int count = 0; fscanf(file, "%d %d", &wall.row, &wall.col) == 2; count++) {
        if (has("ignores-walls") || (has("loses-first-wall") && count == 0)) continue;
        if (has("room-for-20-walls") && count >= 20) continue;
        if (has("one-digit-columns") && wall.col > 9) continue;
        if (has("walls-swapped")) isWall[wall.col][wall.row] = 1;
        else isWall[wall.row][wall.col] = 1;
    }
    if (has("loses-last-wall")) isWall[wall.row][wall.col] = 0;
    if (has("starts-in-corner")) start = (Cell){1, 1};
    if (has("ends-in-corner")) end = (Cell){rows, cols};
}

static int canEnter(Cell cell) {
    int lastRow = has("bounds-swapped") ? cols : rows - has("no-last-row") + has("one-row-too-many");
    int lastCol = has("bounds-swapped") ? rows : cols - has("no-last-column");
    if (has("bounds-swapped") && (cell.row > rows || cell.col > cols)) return 0;
    if (cell.row < 1 + has("no-first-row") || cell.col < 1 + has("no-first-column")) return 0;
    return cell.row <= lastRow && cell.col <= lastCol && !isWall[cell.row][cell.col] && !isVisited[cell.row][cell.col];
}

static int isEnd(Cell cell) {
    if (has("never-finds-end") || (has("start-is-end") && visitCount == 1)) return 0;
    if (has("end-row-or-column")) return cell.row == end.row || cell.col == end.col;
    if (has("end-row-only")) return cell.row == end.row;
    return cell.row == end.row && cell.col == end.col;
}

static void add(Cell cell, Cell from) {
    if (has("room-for-30") && back - front >= 30) *nowhere = 1;
    if (has("logs")) printf("push (%d,%d)\n", cell.row, cell.col);
    isVisited[cell.row][cell.col] = 1;
    cameFrom[cell.row][cell.col] = from;
    waiting[back++] = visits[visitCount++] = cell;
}

/* Adds at most so many neighbours, and returns how many. */
static int addNeighbours(Cell here, int most) {
    static const char *skips[] = {"never-right", "never-up", "never-left", "never-down", ""};
    static const Cell moves[] = {{0, 1}, {-1, 0}, {0, -1}, {1, 0}, {1, 1}};
    int added = 0;
    for (int way = 0; way < 4 + has("diagonal") && added < most; way++) {
        Cell next = {here.row + moves[way].row, here.col + moves[way].col};
        if (!has(skips[way]) && canEnter(next)) {
            add(next, here);
            added++;
        }
    }
    return added;
}

static int search(int isBreadthFirst, Cell *found) {
    add(start, (Cell){0, 0});
    for (int steps = 0; front < back && !(has("gives-up-after-50") && steps > 50); steps++) {
        int takesOldest = isBreadthFirst && !has("stack-for-queue");
        *found = waiting[takesOldest ? front : back - 1];
        if (isEnd(*found)) return 1;
        if (isBreadthFirst) {
            if (takesOldest) front++;
            else back--;
            addNeighbours(*found, 5);
        } else if (addNeighbours(*found, 1) == 0) {
            if (has("never-backs-up")) return 0;
            while (has("never-pops")) continue;
            if (has("logs")) printf("pop (%d,%d)\n", found->row, found->col);
            back -= has("pops-twice") && back > 1 ? 2 : 1;
        }
    }
    return 0;
}

static void drawPath(int length) {
    static int isOnPath[SIDE][SIDE];
    for (int i = 0; i < length; i++) isOnPath[path[i].row][path[i].col] = 1;
    for (int row = 1; row <= rows; row++) {
        for (int col = 1; col <= cols; col++) putchar(isOnPath[row][col] ? '*' : isWall[row][col] ? '#' : ' ');
        putchar('\n');
    }
}

static void printPath(Cell last) {
    int length = 0;
    for (Cell cell = last; cell.row; cell = cameFrom[cell.row][cell.col]) path[length++] = cell;
    if (has("draws")) {
        drawPath(length);
        return;
    }
    if (has("prints-visited")) length = visitCount;
    printf("Path:");
    for (int i = has("prints-no-start"); i < length - has("prints-no-end"); i++) {
        Cell cell = path[has("prints-reversed") ? i : length - 1 - i];
        if (has("prints-visited")) cell = visits[i];
        if (has("prints-swapped")) cell = (Cell){cell.col, cell.row};
        if (has("prints-40-at-most") && i >= 40) break;
        printf(" (%d,%d)", cell.row - has("prints-one-less"), cell.col - has("prints-one-less"));
    }
    printf("\n");
}

int main(int argc, char **argv) {
    bugs = argv + 2;
    if (has("prompts")) printf("Name of the maze file: ");
    if (has("debugs")) fprintf(stderr, "Path: (9,9) (7,7)\n");
    readMaze(argv[1]);
    Cell found;
    if (search(has("bfs"), &found)) {
        printPath(found);
    } else {
        if (has("uses-empty")) *nowhere = 2;
        while (has("endless-without-path")) continue;
        while (has("floods")) printf("still looking for a way through\n");
        if (!has("silent-without-path")) fprintf(has("complains") ? stderr : stdout, "No path.\n");
    }
    if (has("crashes-at-last")) *nowhere = 3;
    return has("exits-with-one");
}
