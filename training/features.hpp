// What the network is told about a park. dinoland/advice/features.py must agree, and fit.py checks that it does.
#pragma once
#include "park.hpp"

enum Mode { FAIR, SPIED, FORESEEN, MODES };

struct Outlook {
    Mode mode;
    std::array<int, FACES> due;  // how often each face is to come: before the sixth round, unless it is foreseen
};

constexpr int CELLS = 56, INNER_CORNERS = 42, GATES = 30, BUCKETS = 8, TALLIES = 7, HEADS = MODES * (ROUNDS - 1);
constexpr int BUILT_ROW = 0, UNREACHED_ROW = BUILT_ROW + CELLS, BY_WAVY_ROW = UNREACHED_ROW + CELLS,
              LOOK_ROW = BY_WAVY_ROW + CELLS, LEFT_ROW = LOOK_ROW + 4 * CELLS, RIGHT_ROW = LEFT_ROW + INNER_CORNERS,
              GATE_ROW = RIGHT_ROW + INNER_CORNERS, HEAD_ROW = GATE_ROW + 2 * GATES, ROOM_ROW = HEAD_ROW + HEADS,
              TWICE_ROW = ROOM_ROW + FACES * 3 * 2 * BUCKETS, TALLY_ROW = TWICE_ROW + FACES,
              INPUTS = TALLY_ROW + 3 * TALLIES;

struct Features {
    uint8_t size = 0, head;
    uint16_t entries[190];  // a row, above six bits for its amount

    void add(int row, int amount = 1) {
        if (amount) entries[size++] = row << 6 | amount;
    }
    void add_cells(int first_row, Cells cells, int amount = 1) {
        for (; cells; cells &= cells - 1) {
            int bit = __builtin_ctzll(cells);
            add(first_row + bit - bit / 8, amount);
        }
    }
    void add_inner_corners(int first_row, Corners wall) {
        for (Cells corners = Cells(wall) & 0x7e7e7e7e7e7e7e00; corners; corners &= corners - 1) {
            int bit = __builtin_ctzll(corners);
            add(first_row + (bit / 8 - 1) * 6 + bit % 8 - 1);
        }
    }
};

inline int bucket(int places) { return places < 2 ? places : std::min(BUCKETS - 1, 33 - __builtin_clz(places - 1)); }

inline void add_tallies(Features& features, int row, const Bitboard& bitboard, const Lanes& lanes) {
    Looks seen = lanes.looks & (bitboard.fences[0] | bitboard.fences[1] | bitboard.fences[2]);
    Looks abreast = {seen[0] << 1 | seen[0] >> 1, seen[1] << 8 | seen[1] >> 8, seen[2] << 1 | seen[2] >> 1,
                     seen[3] << 8 | seen[3] >> 8};
    int crowded = 0;
    for (int kind = 0; kind < 3; kind++) {
        features.add(row + kind, count(seen & bitboard.fences[kind]));
        crowded += (kind + 1) * count(seen & abreast & bitboard.fences[kind]);
    }
    features.add(row + 3, std::min(63, crowded));
    features.add(row + 4, std::min(63, lanes.ceiling));
    features.add(row + 5, count(lanes.reached));
    features.add(row + 6, count(lanes.steps) / 4);
}

inline void add_room(Features& features, const Sheet& sheet, const Bitboard& bitboard, const Lanes& lanes, Outlook outlook) {
    using Four = Cells __attribute__((vector_size(32)));
    auto touching = [](Corners wall) { return Cells(wall | wall >> 1 | wall >> 8 | wall >> 9); };
    Looks good = lanes.looks & (bitboard.fences[1] | bitboard.fences[2]);
    Cells precious = any(good) | good[0] << 8 | good[1] >> 1 | good[2] >> 8 | good[3] << 1;
    Four marks = {~bitboard.buildable(), touching(bitboard.left_wall), touching(bitboard.right_wall), precious};
    for (int face = 0; face < FACES; face++) {
        if (outlook.mode == FORESEEN && !outlook.due[face]) continue;
        int safe = 0, harmless = 0;
        for (const Outline& outline : sheet.outlines[face]) {
            Four covered = {};
            for (int offset : outline.offsets) covered |= marks >> offset;
            Cells places = outline.origins & ~(covered[0] | (covered[1] & covered[2]));
            safe += count(places), harmless += count(places & ~covered[3]);
        }
        int row = ROOM_ROW + (face * 3 + (outlook.mode == FORESEEN ? 2 : outlook.due[face])) * 2 * BUCKETS;
        features.add(row + bucket(safe)), features.add(row + BUCKETS + bucket(harmless));
        if (outlook.due[face] == 2) features.add(TWICE_ROW + face);
    }
}

inline Features features_of(const Sheet& sheet, const Bitboard& bitboard, Outlook outlook) {
    Features features;
    Lanes lanes(bitboard);
    features.head = outlook.mode * (ROUNDS - 1) + bitboard.built - 1;
    features.add(HEAD_ROW + features.head);
    features.add(GATE_ROW + bitboard.entrance.number), features.add(GATE_ROW + GATES + bitboard.exit.number);
    features.add_cells(BUILT_ROW, ALL_CELLS & ~bitboard.empty);
    features.add_cells(UNREACHED_ROW, bitboard.empty & ~lanes.reached);
    features.add_cells(BY_WAVY_ROW, bitboard.empty & any(bitboard.any_wavy));
    for (int heading = 0; heading < 4; heading++)
        for (int kind = 0; kind < 3; kind++)
            features.add_cells(LOOK_ROW + heading * CELLS, lanes.looks[heading] & bitboard.fences[kind][heading], kind + 1);
    features.add_inner_corners(LEFT_ROW, bitboard.left_wall), features.add_inner_corners(RIGHT_ROW, bitboard.right_wall);
    add_room(features, sheet, bitboard, lanes, outlook);
    add_tallies(features, TALLY_ROW + (outlook.mode == SPIED) * TALLIES, bitboard, lanes);
    if (outlook.mode == SPIED) {
        Bitboard turned = bitboard.turned_round();
        add_tallies(features, TALLY_ROW + 2 * TALLIES, turned, Lanes(turned));
    }
    return features;
}
