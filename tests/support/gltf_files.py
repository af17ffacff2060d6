"""glTF files as other programs write them, made here with no help from the engine's writer."""

import base64
import io
import json

import numpy as np
from PIL import Image

_COMPONENTS = {"uint8": 5121, "uint16": 5123, "float32": 5126}
_TYPES = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4"}
SQUARE = [(-1, 0, 0), (1, 0, 0), (1, 2, 0), (-1, 2, 0)]


def picture(*colors, kind="PNG"):
    """Bands from top to bottom."""
    rows = np.repeat(np.array(colors, np.uint8)[:, None], 16, axis=0).repeat(16, axis=1)
    Image.fromarray(rows).save(file := io.BytesIO(), kind)
    return file.getvalue()


class Sample:
    """A square that faces +Z, with no normals and no material, on node 0."""

    def __init__(self):
        self.data = b""
        self.json = {"asset": {"version": "2.0"}, "accessors": [], "bufferViews": []}
        self.primitive = {
            "attributes": {"POSITION": self.add(SQUARE)},
            "indices": self.add([0, 1, 2, 0, 2, 3], np.uint8),
        }
        self.json |= {
            "meshes": [{"primitives": [self.primitive]}],
            "nodes": [{"mesh": 0}],
            "scenes": [{"nodes": [0]}],
        }

    def add(self, values, kind=np.float32, **more):
        rows = np.array(values, kind).reshape(len(values), -1)
        view = {"buffer": 0, "byteOffset": len(self.data), "byteLength": rows.nbytes}
        self.data += rows.tobytes() + bytes(-rows.nbytes % 4)
        self.json["bufferViews"].append(view)
        self.json["accessors"].append(
            {
                "bufferView": len(self.json["bufferViews"]) - 1,
                "componentType": _COMPONENTS[rows.dtype.name],
                "count": len(rows),
                "type": _TYPES[rows.shape[1]],
                **more,
            }
        )
        return len(self.json["accessors"]) - 1

    def painted(self, color, **more):
        surface = {"baseColorFactor": color, "metallicFactor": 0}
        self.json["materials"] = [{"pbrMetallicRoughness": surface, **more}]
        self.primitive["material"] = 0
        return self

    def textured(self, uri):
        self.painted([1, 1, 1, 1])
        self.json["materials"][0]["pbrMetallicRoughness"]["baseColorTexture"] = {"index": 0}
        self.json |= {"images": [{"uri": uri}], "textures": [{"source": 0}]}
        self.primitive["attributes"]["TEXCOORD_0"] = self.add([(0, 1), (1, 1), (1, 0), (0, 0)])
        return self

    def animated(self, node, path, values, interpolation="LINEAR"):
        sampler = {"input": self.add([0, 2]), "output": self.add(values)}
        channel = {"sampler": 0, "target": {"node": node, "path": path}}
        samplers = [sampler | {"interpolation": interpolation}]
        self.json["animations"] = [{"name": "go", "samplers": samplers, "channels": [channel]}]
        return self

    def skinned(self):
        """Its top edge follows node 2, which has no root in common with the mesh."""
        joints = self.add([(n, 0, 0, 0) for n in (0, 0, 1, 1)], np.uint8)
        weights = self.add([(255, 0, 0, 0)] * 4, np.uint8, normalized=True)
        self.primitive["attributes"] |= {"JOINTS_0": joints, "WEIGHTS_0": weights}
        binds = np.array([np.eye(4)] * 2)
        binds[1, 3, 1] = -2
        self.json["skins"] = [{"joints": [1, 2], "inverseBindMatrices": self.add(binds)}]
        self.json["nodes"] = [{"mesh": 0, "skin": 0}, {"children": [2]}, {"translation": [0, 2, 0]}]
        self.json["scenes"] = [{"nodes": [0, 1]}]
        return self

    def morphing(self):
        """A sparse target moves its top edge 2 to the right."""
        rows, shifts = self.add([2, 3], np.uint16), self.add([(2, 0, 0)] * 2)
        indices = {"bufferView": rows, "componentType": 5123}
        sparse = {"count": 2, "indices": indices, "values": {"bufferView": shifts}}
        target = self.add([(0, 0, 0)] * 4, sparse=sparse)
        del self.json["accessors"][target]["bufferView"]
        self.primitive["targets"] = [{"POSITION": target}]
        return self

    def save(self, path, buffer=None):
        if buffer:
            (path.parent / buffer).write_bytes(self.data)
        uri = (
            buffer or "data:application/octet-stream;base64," + base64.b64encode(self.data).decode()
        )
        buffers = [{"uri": uri.replace(" ", "%20"), "byteLength": len(self.data)}]
        path.write_text(json.dumps(self.json | {"buffers": buffers}), "utf-8")
        return path
