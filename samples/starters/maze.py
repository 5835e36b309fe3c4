"""Finds a path through a maze. Write search, and then try it with: mazecli test maze.py"""
import sys


class Maze:
    """A cell is (row, col), and both count from 1."""

    def __init__(self, file):
        # The file has the size, the start, the end, and then each wall: two numbers on each line.
        pairs = [tuple(int(word) for word in line.split()) for line in file if line.strip()]
        self.rows, self.cols = pairs[0]
        self.start = pairs[1]
        self.end = pairs[2]
        self.walls = set(pairs[3:])

    def is_open(self, cell):
        row, col = cell
        is_inside = 1 <= row <= self.rows and 1 <= col <= self.cols
        return is_inside and cell not in self.walls


def search(maze):
    """Returns the path from the start to the end, or no cells if there is none."""
    # Write your search here.
    return []


def main():
    if len(sys.argv) != 2:
        sys.exit("Usage: python3 maze.py FILE")
    with open(sys.argv[1]) as file:
        maze = Maze(file)

    path = search(maze)
    if path:
        print("Path:", " ".join(f"({row},{col})" for row, col in path))
    else:
        print("There is no path.")


if __name__ == "__main__":
    main()
