/* A right breadth-first search that answers in other forms, each with a slip. Usage: forms FILE WAY */
#include <stdio.h>
#include <string.h>

#define SIDE 70

static const int down[] = {1, 0, -1, 0}, right[] = {0, 1, 0, -1};
static int isShut[SIDE][SIDE], cameBy[SIDE][SIDE], queue[SIDE * SIDE], moves[SIDE * SIDE];

int main(int argc, char **argv) {
    int rows, cols, startRow, startCol, endRow, endCol, row, col, front = 0, back = 0, count = 0;
    FILE *file = fopen(argv[1], "r");
    fscanf(file, "%d %d %d %d %d %d", &rows, &cols, &startRow, &startCol, &endRow, &endCol);
    while (fscanf(file, "%d %d", &row, &col) == 2) isShut[row][col] = 1;

    isShut[startRow][startCol] = 1;
    queue[back++] = startRow * SIDE + startCol;
    for (; front < back; front++) {
        for (int way = 0; way < 4; way++) {
            row = queue[front] / SIDE + down[way];
            col = queue[front] % SIDE + right[way];
            if (row < 1 || row > rows || col < 1 || col > cols || isShut[row][col]) continue;
            isShut[row][col] = 1;
            cameBy[row][col] = way;
            queue[back++] = row * SIDE + col;
        }
    }
    if (!isShut[endRow][endCol]) {
        puts("No path.");
        return 0;
    }
    /* The moves, last first. */
    for (row = endRow, col = endCol; row != startRow || col != startCol; count++) {
        moves[count] = cameBy[row][col];
        row -= down[moves[count]];
        col -= right[moves[count]];
    }

    if (strcmp(argv[2], "length-in-cells") == 0) {
        printf("Length: %d\n", count + 1);
        return 0;
    }
    printf("Path:");
    if (strcmp(argv[2], "numbers-from-0") == 0) {
        printf(" %d", (row - 1) * cols + col - 1);
        while (count-- > 0) {
            row += down[moves[count]];
            col += right[moves[count]];
            printf(" %d", (row - 1) * cols + col - 1);
        }
    }
    const char *letters = strcmp(argv[2], "moves-last-first") == 0 ? "DRUL" : "ULDR";
    for (int i = 0; i < count; i++) printf(" %c", letters[moves[i]]);
    puts("");
    return 0;
}
