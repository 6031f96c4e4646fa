// The scatter plot of an embedding. Drag turns it; a click shows a point's name and picture.
(() => {
  const root = document.currentScript.previousElementSibling;
  const data = JSON.parse(root.dataset.json);
  const SIZE = 620;
  const add = (parent, tag, properties) =>
    parent.appendChild(Object.assign(document.createElement(tag), properties));
  const controls = add(root, "p");
  const choice = (label, names) => {
    const select = add(add(controls, "label", { textContent: ` ${label} ` }), "select", { onchange: () => draw() });
    names.forEach((name) => add(select, "option", { textContent: name }));
    return select;
  };
  const colouring = choice("Colour by", data.colourings.map((each) => each.name));
  const view = choice("View", data.axes.length > 2 ? ["3-D", "2-D"] : ["2-D"]);
  const row = add(root, "div", { style: "display:flex;flex-wrap:wrap;gap:1rem;align-items:flex-start" });
  const canvas = add(row, "canvas", { width: 2 * SIZE, height: 2 * SIZE,
    style: `width:${SIZE}px;max-width:100%;border:1px solid var(--rule);touch-action:none;cursor:pointer` });
  const side = add(row, "div", { style: "flex:1;min-width:14rem" });
  const legend = add(side, "ul", { className: "legend" });
  const caption = add(side, "p", { textContent: "Drag to turn the 3-D view, and click a point to see it." });
  const picture = add(side, "img", { alt: "" });
  let [yaw, pitch] = data.turn;
  let chosen = -1;
  let dragged = 0;

  function project([x, y, z]) {
    const flat = view.value === "2-D";
    const [a, b] = flat ? [0, 0] : [yaw, pitch];
    const depth = z * Math.cos(a) - x * Math.sin(a);
    const zoom = 0.46 * SIZE;
    return [SIZE / 2 + zoom * (x * Math.cos(a) + z * Math.sin(a)),
      SIZE / 2 - zoom * (y * Math.cos(b) - depth * Math.sin(b)), y * Math.sin(b) + depth * Math.cos(b)];
  }

  function draw() {
    const g = canvas.getContext("2d");
    const colours = data.colourings[colouring.selectedIndex];
    g.setTransform(2, 0, 0, 2, 0, 0);
    g.clearRect(0, 0, SIZE, SIZE);
    const places = data.points.map(project);
    const radius = places.length > 1000 ? 2.5 : 5;
    const axes = data.axes.slice(0, view.value === "2-D" ? 2 : 3);
    const end = (axis, sign) => project([0, 1, 2].map((each) => (each === axis ? sign : 0)));
    g.strokeStyle = "#c8c8c8";
    axes.forEach((name, axis) => {
      g.beginPath();
      g.moveTo(...end(axis, -1));
      g.lineTo(...end(axis, 1));
      g.stroke();
    });
    for (const i of [...places.keys()].sort((a, b) => places[a][2] - places[b][2])) {
      g.beginPath();
      g.arc(places[i][0], places[i][1], i === chosen ? radius + 3 : radius, 0, 2 * Math.PI);
      g.fillStyle = colours.points[i];
      g.strokeStyle = i === chosen ? "#222" : "#fff";
      g.fill();
      g.stroke();
    }
    g.font = "13px sans-serif";
    g.fillStyle = "#222";
    axes.forEach((name, axis) => {
      const [x, y] = end(axis, 1);
      g.fillText(name, Math.min(x + 4, SIZE - 4 - g.measureText(name).width), y - 5);
    });
    legend.replaceChildren();
    for (const { colour, label } of colours.legend) {
      const item = add(legend, "li");
      add(item, "i").style.background = colour;
      item.append(label);
    }
  }

  canvas.onpointerdown = (event) => {
    dragged = 0;
    canvas.setPointerCapture(event.pointerId);
  };
  canvas.onpointermove = (event) => {
    if (event.buttons) {
      dragged += Math.hypot(event.movementX, event.movementY);
      yaw += event.movementX / 150;
      pitch += event.movementY / 150;
      draw();
    }
  };
  canvas.onclick = (event) => {
    const [x, y] = [event.offsetX, event.offsetY].map((each) => (each * SIZE) / canvas.clientWidth);
    const gaps = data.points.map(project).map((place) => Math.hypot(place[0] - x, place[1] - y));
    const nearest = gaps.reduce((best, gap, i) => (gap < gaps[best] ? i : best), 0);
    if (dragged < 4 && gaps[nearest] < 12) {
      chosen = nearest;
      caption.textContent = data.ids[chosen];
      picture.src = data.pictures[chosen];
      draw();
    }
  };
  draw();
})();
