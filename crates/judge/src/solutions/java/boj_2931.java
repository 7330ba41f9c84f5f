import java.util.Scanner;

public class Main {
    // en: Sides are numbered clockwise from the top, so `side ^ 2` is the opposite side.
    // ko: 방향은 위부터 시계 방향으로 0, 1, 2, 3이다. 그래서 `side ^ 2`가 반대 방향이다.
    static final int[] ROW_STEP = {-1, 0, 1, 0}, COLUMN_STEP = {0, 1, 0, -1};
    static final String BLOCKS = "|-+1234";
    static final int[] OPENINGS = {0b0101, 0b1010, 0b1111, 0b0110, 0b0011, 0b1001, 0b1100};

    // en: The plan starts at row 1, column 1, so that a border of zeros stops the gas.
    // ko: 설계도를 1행 1열부터 저장한다. 바깥 테두리는 0이므로 가스가 거기서 멈춘다.
    static char[][] plan = new char[27][27];

    static int openings(char mark) {
        int index = BLOCKS.indexOf(mark);
        return index < 0 ? 0 : OPENINGS[index];
    }

    // en: How often the gas must pass a cell: twice for a crossing.
    // ko: 가스가 이 칸을 지나야 하는 횟수. 교차 블록은 두 번이다.
    static int passes(char mark) {
        return Integer.bitCount(openings(mark)) / 2;
    }

    // en: Follows the gas that leaves a cell by a side, up to the cell that stops it.
    // ko: 한 칸에서 한 방향으로 나간 가스를, 더 갈 수 없는 칸까지 따라간다.
    static class Flow {
        int row, column, passed;

        Flow(int fromRow, int fromColumn, int side) {
            for (row = fromRow, column = fromColumn; ; passed++) {
                row += ROW_STEP[side];
                column += COLUMN_STEP[side];
                int open = openings(plan[row][column]), entry = 1 << (side ^ 2);
                if ((open & entry) == 0) return;
                // en: The gas goes straight through a crossing, and leaves any other block by its other end.
                // ko: 교차 블록에서는 직진하고, 다른 블록에서는 들어오지 않은 쪽으로 나간다.
                if (plan[row][column] != '+') side = Integer.numberOfTrailingZeros(open ^ entry);
            }
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int height = in.nextInt(), width = in.nextInt();
        int sourceRow = 0, sourceColumn = 0, needed = 0;
        for (int row = 1; row <= height; row++) {
            String line = in.next();
            for (int column = 1; column <= width; column++) {
                plan[row][column] = line.charAt(column - 1);
                needed += passes(plan[row][column]);
                if (plan[row][column] == 'M') {
                    sourceRow = row;
                    sourceColumn = column;
                }
            }
        }
        for (int side = 0; side < 4; side++) {
            Flow gap = new Flow(sourceRow, sourceColumn, side);
            if (plan[gap.row][gap.column] != '.') continue;
            for (char block : BLOCKS.toCharArray()) {
                plan[gap.row][gap.column] = block;
                Flow end = new Flow(sourceRow, sourceColumn, side);
                // en: Reaching Z is not enough: the gas must pass every block.
                // ko: Z에 닿는 것만으로는 부족하다. 모든 블록을 지나야 한다.
                if (plan[end.row][end.column] == 'Z' && end.passed == needed + passes(block))
                    System.out.println(gap.row + " " + gap.column + " " + block);
            }
            plan[gap.row][gap.column] = '.';
        }
    }
}
