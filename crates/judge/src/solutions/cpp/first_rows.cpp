// en: Tries every first row, the empty one too. An empty vector means that there is no solution.
// ko: 하나도 누르지 않는 경우까지 첫 행을 전부 해 본다. 풀 수 없으면 빈 벡터를 돌려준다.
Rows fewest_presses(const Rows &lights, int width) {
    Rows best, presses;
    for (int first = 0; first < (1 << width); first++) {
        if (chase(lights, width, first, presses) != 0) continue;
        // en: First rows come in dictionary order, so `<` keeps the first of equally short answers.
        // ko: 첫 행을 사전순으로 보므로, `<`로 비교하면 횟수가 같은 답 중 가장 앞선 것이 남는다.
        if (best.empty() || total(presses) < total(best)) best = presses;
    }
    return best;
}
