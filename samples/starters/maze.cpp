// Finds a path through a maze. Write search, and then try it with: mazecli test maze.cpp
#include <fstream>
#include <iostream>
#include <set>
#include <vector>

// Rows and columns count from 1.
struct Cell {
    int row, col;

    bool operator==(Cell other) const { return row == other.row && col == other.col; }
    bool operator!=(Cell other) const { return !(*this == other); }
    bool operator<(Cell other) const { return row != other.row ? row < other.row : col < other.col; }
};

struct Maze {
    int rows, cols;
    Cell start, end;
    std::set<Cell> walls;

    bool isOpen(Cell cell) const {
        bool isInside = cell.row >= 1 && cell.row <= rows && cell.col >= 1 && cell.col <= cols;
        return isInside && walls.count(cell) == 0;
    }
};

// Returns the path from the start to the end, or no cells if there is none.
std::vector<Cell> search(const Maze &maze) {
    // Write your search here.
    return {};
}

// The file has the size, the start, the end, and then each wall: two numbers on each line.
bool readMaze(std::istream &file, Maze &maze) {
    file >> maze.rows >> maze.cols;
    file >> maze.start.row >> maze.start.col;
    file >> maze.end.row >> maze.end.col;
    if (!file) {
        return false;
    }
    Cell wall;
    while (file >> wall.row >> wall.col) {
        maze.walls.insert(wall);
    }
    return true;
}

int main(int argc, char *argv[]) {
    if (argc != 2) {
        std::cerr << "Usage: maze FILE\n";
        return 2;
    }
    Maze maze;
    std::ifstream file(argv[1]);
    if (!readMaze(file, maze)) {
        std::cerr << "Cannot open " << argv[1] << " as a maze.\n";
        return 2;
    }

    std::vector<Cell> path = search(maze);
    if (path.empty()) {
        std::cout << "There is no path.\n";
        return 0;
    }
    std::cout << "Path:";
    for (Cell cell : path) {
        std::cout << " (" << cell.row << "," << cell.col << ")";
    }
    std::cout << "\n";
    return 0;
}
