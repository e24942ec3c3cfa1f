/* The plain way to count chains: depth-first, pruned by the distance still to go. */

static const int *offsets, *targets, *stops, *to_go;
static int size, legs;
static char *used;

/* to_go[leg * size + word] is the fewest steps from the word, through the stops after that leg's
   first, to the end. */
static long long count(int word, int leg, int left) {
    if (leg == legs) return left == 0;
    long long total = 0;
    for (int edge = offsets[word]; edge < offsets[word + 1]; edge++) {
        int next = targets[edge];
        if (to_go[leg * size + next] >= left) continue;
        if (next == stops[leg + 1]) {
            total += count(next, leg + 1, left - 1);
        } else if (!used[next]) {
            used[next] = 1;
            total += count(next, leg, left - 1);
            used[next] = 0;
        }
    }
    return total;
}

long long count_chains(const int *its_offsets, const int *its_targets, int its_size,
                       const int *its_stops, int its_legs, const int *its_to_go, char *zeros,
                       int steps) {
    offsets = its_offsets, targets = its_targets, size = its_size;
    stops = its_stops, legs = its_legs, to_go = its_to_go, used = zeros;
    for (int stop = 0; stop <= legs; stop++) used[stops[stop]] = 1;
    return count(stops[0], 0, steps);
}
