// The rules of park-1 on 64-bit boards: dinoland/advice/{bitboard,lanes,walk}.py, a hundred times quicker.
// A cell is bit 8 * row + column. Shapes and gates are read from fit.py, so none is written down twice.
#pragma once
#include <algorithm>
#include <array>
#include <cstdint>
#include <istream>
#include <vector>

using Cells = uint64_t;
using Corners = unsigned __int128;
using Looks = std::array<Cells, 4>;  // north, east, south, west

constexpr Cells ALL_CELLS = 0x7f7f7f7f7f7f7f7f;
constexpr int FACES = 6, ROUNDS = 6;

inline int count(Cells cells) { return __builtin_popcountll(cells); }
inline Cells any(const Looks& looks) { return looks[0] | looks[1] | looks[2] | looks[3]; }
inline Looks operator&(const Looks& a, const Looks& b) { return {a[0] & b[0], a[1] & b[1], a[2] & b[2], a[3] & b[3]}; }
inline Looks operator|(const Looks& a, const Looks& b) { return {a[0] | b[0], a[1] | b[1], a[2] | b[2], a[3] | b[3]}; }
inline Looks operator~(const Looks& a) { return {~a[0], ~a[1], ~a[2], ~a[3]}; }
inline int count(const Looks& looks) { return count(looks[0]) + count(looks[1]) + count(looks[2]) + count(looks[3]); }
inline Cells step(Cells cells, int heading) {
    return heading == 0 ? cells >> 8 : heading == 1 ? cells << 1 : heading == 2 ? cells << 8 : cells >> 1;
}

struct Gate {
    Cells cell;
    int inward, number;
};

struct Board {
    Gate entrance, exit;
    Corners left_wall, right_wall;
    bool dealt;  // far enough apart for a seed to pick them
};

struct Piece {
    Cells cells;
    Corners corners;
    Looks fences[3], out_through_dashed, out_through_wavy;  // fences: solid, dashed, wavy
};

struct Outline {
    Cells origins;
    std::vector<int> offsets;
};

struct Sheet {
    Cells centre;
    std::vector<Board> boards;
    std::vector<Piece> pieces[FACES];
    std::vector<Outline> outlines[FACES];
};

inline void read(std::istream& in, Corners& corners) {
    Cells low, high;
    in >> low >> high;
    corners = Corners(high) << 64 | low;
}

inline void read(std::istream& in, Looks& looks) {
    for (Cells& cells : looks) in >> cells;
}

inline Sheet read_sheet(std::istream& in) {
    Sheet sheet;
    auto size = [&] { size_t n; in >> n; return n; };
    in >> sheet.centre;
    sheet.boards.resize(size());
    for (Board& board : sheet.boards) {
        for (Gate* gate : {&board.entrance, &board.exit}) in >> gate->cell >> gate->inward >> gate->number;
        read(in, board.left_wall), read(in, board.right_wall);
        in >> board.dealt;
    }
    for (int face = 0; face < FACES; face++) {
        sheet.pieces[face].resize(size());
        for (Piece& piece : sheet.pieces[face]) {
            in >> piece.cells;
            read(in, piece.corners);
            for (Looks& looks : piece.fences) read(in, looks);
            read(in, piece.out_through_dashed), read(in, piece.out_through_wavy);
        }
        sheet.outlines[face].resize(size());
        for (Outline& outline : sheet.outlines[face]) {
            in >> outline.origins;
            outline.offsets.resize(size());
            for (int& offset : outline.offsets) in >> offset;
        }
    }
    return sheet;
}

struct Bitboard {
    Gate entrance, exit;
    Corners left_wall, right_wall, islands[ROUNDS];
    const Piece* pieces[ROUNDS];
    int built = 0, island_count = 0;
    Cells empty = ALL_CELLS;
    Looks fences[3] = {}, any_wavy = {};

    explicit Bitboard(const Board& board)
        : entrance(board.entrance), exit(board.exit), left_wall(board.left_wall), right_wall(board.right_wall) {}

    Cells buildable() const { return empty & ~(entrance.cell | exit.cell); }

    bool takes_safely(const Piece& piece) const {
        return !(piece.cells & ~buildable()) && !(piece.corners & left_wall && piece.corners & right_wall) &&
               !any(piece.out_through_wavy & any_wavy);
    }

    Bitboard with(const Piece& piece) const {
        Bitboard next = *this;
        Corners group = piece.corners;
        next.island_count = 0;
        for (int i = 0; i < island_count; i++) {
            if (islands[i] & piece.corners) group |= islands[i];
            else next.islands[next.island_count++] = islands[i];
        }
        if (group & left_wall) next.left_wall |= group;
        else if (group & right_wall) next.right_wall |= group;
        else next.islands[next.island_count++] = group;
        for (int i = 0; i < built; i++)
            if (any(piece.out_through_wavy & pieces[i]->fences[1]))
                for (int kind = 0; kind < 3; kind++) next.fences[kind] = next.fences[kind] & ~pieces[i]->fences[kind];
        if (!any(piece.out_through_dashed & any_wavy))
            for (int kind = 0; kind < 3; kind++) next.fences[kind] = next.fences[kind] | piece.fences[kind];
        next.any_wavy = any_wavy | piece.fences[2];
        next.empty ^= piece.cells;
        next.pieces[next.built++] = &piece;
        return next;
    }

    Bitboard turned_round() const {
        Bitboard turned = *this;
        std::swap(turned.entrance, turned.exit), std::swap(turned.left_wall, turned.right_wall);
        return turned;
    }

    int points(Cells cell, int heading) const {
        return fences[0][heading] & cell ? 1 : fences[1][heading] & cell ? 2 : fences[2][heading] & cell ? 3 : 0;
    }
};

struct Lanes {
    Looks steps, looks;
    Cells reached;
    int ceiling;

    explicit Lanes(const Bitboard& bitboard) {
        Corners left = bitboard.left_wall, right = bitboard.right_wall;
        Cells ahead = bitboard.empty & ~bitboard.entrance.cell, out = bitboard.exit.cell;
        steps = {ahead & ~Cells((right | left >> 1) >> 8), ahead & ~Cells(right | left >> 8),
                 ahead & ~Cells(right >> 1 | left), ahead & ~Cells((right >> 8 | left) >> 1)};
        auto onward = [&] { return steps & Looks{reached >> 8, reached << 1, reached << 8, reached >> 1}; };
        reached = bitboard.entrance.cell;
        for (Cells before = 0; before != reached;) before = reached, reached = (reached | any(onward())) & ~out;
        steps = onward();
        reached |= out;
        Cells across = steps[1] >> 1 | steps[3] << 1 | out, along = steps[0] << 8 | steps[2] >> 8 | out;
        looks = steps & Looks{across, along, across, along};
        looks[bitboard.entrance.inward] |= bitboard.entrance.cell;
        Cells three = any(looks & bitboard.fences[2]), two = three | any(looks & bitboard.fences[1]);
        ceiling = count(three) + count(two) + count(two | any(looks & bitboard.fences[0]));
    }
};

inline int best_onward(const Bitboard& bitboard, const Lanes& lanes, Cells cell, Cells unwalked) {
    if (cell == bitboard.exit.cell) return 0;
    int best = -1000;
    for (int heading = 0; heading < 4; heading++)
        if (Cells next = step(cell, heading) & lanes.steps[heading] & unwalked)
            best = std::max(best, bitboard.points(next, heading) + best_onward(bitboard, lanes, next, unwalked ^ next));
    return best;
}

inline int best_score(const Bitboard& bitboard, const Lanes& lanes) {
    const Gate& gate = bitboard.entrance;
    return bitboard.points(gate.cell, gate.inward) + best_onward(bitboard, lanes, gate.cell, lanes.reached);
}
