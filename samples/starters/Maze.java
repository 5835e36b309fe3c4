import java.io.File;
import java.io.FileNotFoundException;
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

/** Finds a path through a maze. Write search, and then try it with: mazecli test Maze.java */
public class Maze {
    /** Rows and columns count from 1. */
    static class Cell {
        final int row;
        final int col;

        Cell(int row, int col) {
            this.row = row;
            this.col = col;
        }

        boolean isAt(Cell other) {
            return row == other.row && col == other.col;
        }
    }

    final int rows;
    final int cols;
    final Cell start;
    final Cell end;
    final boolean[][] walls;

    /** The file has the size, the start, the end, and then each wall: two numbers on each line. */
    Maze(Scanner file) {
        rows = file.nextInt();
        cols = file.nextInt();
        start = readCell(file);
        end = readCell(file);
        walls = new boolean[rows + 1][cols + 1];
        while (file.hasNextInt()) {
            Cell wall = readCell(file);
            if (isInside(wall)) {
                walls[wall.row][wall.col] = true;
            }
        }
    }

    static Cell readCell(Scanner file) {
        return new Cell(file.nextInt(), file.nextInt());
    }

    boolean isInside(Cell cell) {
        return cell.row >= 1 && cell.row <= rows && cell.col >= 1 && cell.col <= cols;
    }

    boolean isOpen(Cell cell) {
        return isInside(cell) && !walls[cell.row][cell.col];
    }

    /** Returns the path from the start to the end, or no cells if there is none. */
    List<Cell> search() {
        // Write your search here.
        return new ArrayList<>();
    }

    public static void main(String[] args) throws FileNotFoundException {
        if (args.length != 1) {
            System.err.println("Usage: java Maze FILE");
            System.exit(2);
        }
        List<Cell> path = new Maze(new Scanner(new File(args[0]))).search();
        if (path.isEmpty()) {
            System.out.println("There is no path.");
            return;
        }
        System.out.print("Path:");
        for (Cell cell : path) {
            System.out.print(" (" + cell.row + "," + cell.col + ")");
        }
        System.out.println();
    }
}
