import java.util.Scanner;

public class Main {
    static final int SIDE = 10, FULL_ROW = (1 << SIDE) - 1;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        // en: A row is one integer, with a bit for each light.
        // ko: 한 행을 정수 하나로 나타낸다. 비트 하나가 전구 하나다.
        int[] lights = new int[SIDE];
        for (int row = 0; row < SIDE; row++)
            lights[row] = Integer.parseInt(in.next().replace('O', '1').replace('#', '0'), 2);

        int best = Integer.MAX_VALUE;
        // en: Try every first row, the empty one too.
        // ko: 하나도 누르지 않는 경우까지 첫 행을 전부 해 본다.
        for (int first = 0; first <= FULL_ROW; first++) {
            int above = 0, here = first, count = 0;
            for (int row : lights) {
                count += Integer.bitCount(here);
                // en: A light that is still on can be switched off only from the row below.
                // ko: 아직 켜져 있는 불은 바로 아래 스위치로만 끌 수 있다.
                int stillOn = row ^ above ^ here ^ (here << 1) ^ (here >> 1);
                above = here;
                here = stillOn & FULL_ROW;
            }
            // en: No row lies below the last, so it must be dark already.
            // ko: 마지막 행 아래에는 스위치가 없으므로 이미 다 꺼져 있어야 한다.
            if (here == 0) best = Math.min(best, count);
        }
        System.out.println(best);
    }
}
