// A network with two hidden layers and an output for each mode and round, and Adam to fit it.
#pragma once
#include <cmath>
#include <cstring>
#include <ostream>
#include <random>

#include "features.hpp"

constexpr int WIDE = 128, NARROW = 32;
constexpr float POINTS_PER_UNIT = 8;

// Tallies run to dozens, and would swamp the other inputs at full size.
inline float input_scale(int row) { return row >= TALLY_ROW ? 0.2f : row >= LOOK_ROW && row < LEFT_ROW ? 0.5f : 1; }

// total += amount * row, in blocks that the compiler keeps in vector registers.
using Block = float __attribute__((vector_size(64), may_alias));
template <int SIZE>
inline void add_scaled(float (&total)[SIZE], float amount, const float (&row)[SIZE]) {
#pragma GCC unroll 16
    for (int i = 0; i < SIZE / 16; i++) reinterpret_cast<Block*>(total)[i] += amount * reinterpret_cast<const Block*>(row)[i];
}

struct alignas(64) Weights {
    float first[INPUTS][WIDE], second[WIDE][NARROW], second_bias[HEADS][NARROW], last[HEADS][NARROW], last_bias[16];

    static constexpr int size() { return sizeof(Weights) / sizeof(float); }
    float* flat() { return reinterpret_cast<float*>(this); }
};

struct alignas(64) Activity {
    float wide[WIDE], narrow[NARROW], points;
};

struct Network {
    Weights weights{}, gradient{}, momentum{}, variance{};
    int updates = 0;

    explicit Network(std::mt19937_64& chance) {
        std::normal_distribution<float> normal;
        for (auto& row : weights.first) for (float& weight : row) weight = 0.03f * normal(chance);
        for (auto& row : weights.second) for (float& weight : row) weight = 0.1f * normal(chance);
        for (auto& row : weights.last) for (float& weight : row) weight = 0.1f * normal(chance);
    }

    Activity forward(const Features& features) const {
        alignas(64) float wide[WIDE] = {}, narrow[NARROW] = {};
        for (int i = 0; i < features.size; i++) {
            int row = features.entries[i] >> 6;
            float amount = (features.entries[i] & 63) * input_scale(row);
            add_scaled(wide, amount, weights.first[row]);
        }
        Activity activity;
        for (int j = 0; j < WIDE; j++) activity.wide[j] = std::max(0.f, wide[j]);
        for (int j = 0; j < WIDE; j++) add_scaled(narrow, activity.wide[j], weights.second[j]);
        float units = weights.last_bias[features.head];
        for (int k = 0; k < NARROW; k++) {
            activity.narrow[k] = std::max(0.f, narrow[k] + weights.second_bias[features.head][k]);
            units += activity.narrow[k] * weights.last[features.head][k];
        }
        activity.points = units * POINTS_PER_UNIT;
        return activity;
    }

    // Adds one example's gradient, and returns its error in points.
    float learn(const Features& features, float target) {
        Activity activity = forward(features);
        float error = (activity.points - target) / POINTS_PER_UNIT;
        alignas(64) float narrow[NARROW], wide[WIDE] = {};
        gradient.last_bias[features.head] += error;
        for (int k = 0; k < NARROW; k++) {
            gradient.last[features.head][k] += error * activity.narrow[k];
            narrow[k] = activity.narrow[k] > 0 ? error * weights.last[features.head][k] : 0;
            gradient.second_bias[features.head][k] += narrow[k];
        }
        for (int j = 0; j < WIDE; j++) {
            if (activity.wide[j] <= 0) continue;
            float sum = 0;
            for (int k = 0; k < NARROW; k++) sum += narrow[k] * weights.second[j][k];
            add_scaled(gradient.second[j], activity.wide[j], narrow);
            wide[j] = sum;
        }
        for (int i = 0; i < features.size; i++) {
            int row = features.entries[i] >> 6;
            float amount = (features.entries[i] & 63) * input_scale(row);
            add_scaled(gradient.first[row], amount, wide);
        }
        return error * POINTS_PER_UNIT;
    }

    void update(float rate) {
        rate *= std::min(1.f, ++updates / 1000.f);
        float *w = weights.flat(), *g = gradient.flat(), *m = momentum.flat(), *v = variance.flat();
#pragma GCC ivdep
        for (int i = 0; i < Weights::size(); i++) {
            m[i] += 0.1f * (g[i] - m[i]);
            v[i] += 0.002f * (g[i] * g[i] - v[i]);
            w[i] -= rate * (m[i] / std::sqrt(v[i] + 1e-4f) + 0.01f * w[i]);
            g[i] = 0;
        }
    }

    // One row a line, with the scales of inputs and output folded in.
    void write(std::ostream& out) const {
        auto line = [&](const char* layer, const float* row, int size, float scale) {
            out << layer;
            for (int i = 0; i < size; i++) out << ' ' << row[i] * scale;
            out << '\n';
        };
        for (int row = 0; row < INPUTS; row++) line("FIRST", weights.first[row], WIDE, input_scale(row));
        for (auto& row : weights.second) line("SECOND", row, NARROW, 1);
        for (auto& row : weights.second_bias) line("SECOND_BIAS", row, NARROW, 1);
        for (auto& row : weights.last) line("LAST", row, NARROW, POINTS_PER_UNIT);
        for (int head = 0; head < HEADS; head++) line("LAST_BIAS", weights.last_bias + head, 1, POINTS_PER_UNIT);
    }
};
