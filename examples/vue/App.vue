<script setup>
import { computed, ref } from 'vue';
import { easy, hard } from '../lessons.js';

const isHard = ref(false);
const lesson = computed(() => (isHard.value ? hard : easy));

const lastPoint = ref('none');
const phase = ref('ready');
const strokeCount = ref(0);
const answer = ref('');
const turn = ref();
const tool = ref('');
</script>

<template>
  <h1>Classroom Arcade in Vue</h1>
  <label><input v-model="isHard" type="checkbox" />Harder</label>

  <h2>Point in rectangle</h2>
  <point-in-rectangle
    :max-points="lesson.maxPoints"
    @point-in-rectangle-place="lastPoint = $event.detail.inside ? 'inside' : 'outside'"
  />
  <output>Last point: {{ lastPoint }}</output>

  <h2>Car click game</h2>
  <car-click-game
    seed="7"
    :time-limit="lesson.timeLimit"
    @car-click-game-phase-change="phase = $event.detail.phase"
  />
  <output>Round: {{ phase }}</output>

  <h2>Paint</h2>
  <!-- Without .prop, Vue would set an attribute if the tag were not defined yet. -->
  <paint-canvas
    :colors="lesson.colors"
    :strokes.prop="lesson.strokes"
    @paint-canvas-change="strokeCount = $event.target.strokes.length"
  />
  <output>Strokes after your last change: {{ strokeCount }}</output>

  <h2>Trux Falsy</h2>
  <trux-falsy
    :target="lesson.target"
    :expression.prop="lesson.expression"
    @trux-falsy-solve="answer = $event.detail.expression"
  />
  <output>Solved with: {{ answer }}</output>

  <h2>SimpleCity in one tag</h2>
  <simplecity-game
    :allow="lesson.allow"
    :city.prop="lesson.city"
    @simplecity-change="turn = $event.detail.city?.turn"
  />
  <output>Turn reached: {{ turn }}</output>

  <h2>SimpleCity in three tags, where time stands still</h2>
  <simplecity-menu game="town" />
  <simplecity-map
    game="town"
    :size="lesson.size"
    :overlay.prop="lesson.overlay"
    @simplecity-next-turn.prevent
  />
  <simplecity-side-menu
    game="town"
    :pinned.prop="lesson.pinned"
    :tool.prop="lesson.tool"
    @simplecity-select-tool="tool = $event.detail.tool"
  />
  <output>Tool chosen: {{ tool }}</output>
</template>
